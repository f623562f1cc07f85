import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { install } from './prepare.mjs';
import { loadSettings } from './settings-file.mjs';

// Next reloads the pages by itself. The server is bundled again, and restarted, when it changes.
await install();
loadSettings();

let server;
async function stopServer() {
  if (server?.kill()) await once(server, 'exit');
}

const restart = {
  name: 'restart',
  setup(build) {
    build.onEnd(async ({ errors }) => {
      if (errors.length > 0) return;
      await stopServer();
      const args = [
        '--enable-source-maps',
        'dist/server/main.js',
        '--dev',
        ...process.argv.slice(2),
      ];
      server = spawn(process.execPath, args, { stdio: 'inherit' });
    });
  },
};

const { serverBundler } = await import('./bundle-server.mjs');
await (await serverBundler(restart)).watch();

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => stopServer().then(() => process.exit()));
}

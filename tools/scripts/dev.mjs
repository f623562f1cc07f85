import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { install } from './prepare.mjs';

// Next reloads the pages by itself. The server is bundled again, and restarted, when it changes.
await install();
process.env.TURNSTONE_HOME = '.';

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
        'dist/server/turnstone.js',
        'start',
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

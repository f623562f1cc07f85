import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { buildServer } from './prepare.mjs';

await buildServer();
if (existsSync('.env')) process.loadEnvFile();

// Next reloads the pages by itself. The server is bundled again, and restarted, when it changes.
const children = [
  ['tools/scripts/bundle-server.mjs', '--watch'],
  ['--watch', '--enable-source-maps', 'dist/server/main.js', '--dev', ...process.argv.slice(2)],
].map((args) => spawn(process.execPath, args, { stdio: 'inherit' }));

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => children.forEach((child) => child.kill()));
}

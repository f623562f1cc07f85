import { spawnSync } from 'node:child_process';
import { freePort } from './free-port';
import { Missing } from './missing';
import { Program } from './program';

/** A Redis of the harness's own, on loopback, that stores nothing. `flags` are redis-server's. */
export async function startRedis(...flags: string[]) {
  if (spawnSync('redis-server', ['--version']).status !== 0)
    throw new Missing('Redis was not found. Install it (on Debian: apt install redis-server).');
  const port = await freePort();
  const own = ['--port', String(port), '--bind', '127.0.0.1', '--save', ''];
  const program = new Program('redis-server', [...own, ...flags]);
  await program.says('Ready to accept connections');
  return { program, port, url: `redis://127.0.0.1:${port}` };
}

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { scratchFolder } from '../../../tools/src/harness/cleanup';
import { freePort } from '../../../tools/src/harness/free-port';
import { Program } from '../../../tools/src/harness/program';

/** PgBouncer in transaction mode. Each transaction gets another connection than the one before. */
export async function poolerBefore(databaseUrl: string, connections = 3) {
  const [behind, port] = [new URL(databaseUrl), await freePort()];
  const password = behind.password && `password=${behind.password}`;
  const folder = scratchFolder('pooler');
  const file = join(folder.path, 'pgbouncer.ini');
  const settings = [
    '[databases]',
    `* = host=${behind.hostname} port=${behind.port || 5432} user=${behind.username} ${password}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    'pool_mode = transaction',
    `default_pool_size = ${connections}`,
    'server_round_robin = 1',
    // It won't run as root.
    process.getuid?.() === 0 ? 'user = nobody' : '',
  ];
  writeFileSync(file, settings.join('\n'));
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const program = new Program('pgbouncer', [file], { env });
  await program.says('process up').finally(() => folder.remove());

  const url = Object.assign(new URL(behind), { host: `127.0.0.1:${port}` }).href;
  // It opens a connection only when all the others are taken.
  const clients = Array.from({ length: connections }, () => new pg.Client(url));
  for (const client of clients) await client.connect().then(() => client.query('BEGIN'));
  for (const client of clients) await client.query('COMMIT').then(() => client.end());

  return { url, close: () => program.end('SIGKILL') };
}

import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runCommand } from '../../platform/operator';
import { readSettings } from '../../platform/settings';
import { backUp } from './back-up';
import { stampOf, type Contents } from './backup-file';
import { restore } from './restore';

const USAGE = `npm run backup [-- FILE]             writes all data to FILE, or to a new one in backups/
npm run restore -- FILE [--replace]  loads it with the site stopped; --replace erases what is there`;

/** npm runs scripts at the root of the project, but a path means what it did where it was typed. */
const typedPath = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

function summary({ rows }: Contents): string {
  const count = (table: string) => rows.get(table) ?? 0;
  return `players: ${count('Player')}, tables: ${count('Table')}`;
}

async function run(): Promise<string> {
  const { values: flags, positionals } = parseArgs({
    options: { replace: { type: 'boolean' }, help: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [command, path, ...surplus] = positionals;
  if (flags.help) return USAGE;
  if (surplus.length > 0) throw new Error(USAGE);
  const settings = readSettings(process.env);

  if (command === 'backup' && !flags.replace) {
    const now = stampOf(new Date());
    const file = path ? typedPath(path) : resolve('backups', `turnstone-${now}.backup`);
    return `Wrote ${file} (${summary(await backUp(settings, file))})`;
  }
  if (command !== 'restore' || !path) throw new Error(USAGE);
  const restored = await restore(settings, typedPath(path), flags);
  return [
    `Restored the backup of ${restored.takenAt} (${summary(restored)})`,
    ...restored.leftOut.map((table) => `Left out ${table}, which is not one of Turnstone's tables`),
  ].join('\n');
}

await runCommand(run);

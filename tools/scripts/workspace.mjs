// These scripts run on a fresh clone, so they are plain JavaScript and import only Node itself.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('../..', import.meta.url)));

// Setting up needs the npm registry and nothing else.
Object.assign(process.env, {
  NEXT_TELEMETRY_DISABLED: '1',
  CHECKPOINT_DISABLE: '1',
  NX_NO_CLOUD: 'true',
  NX_DAEMON: 'false',
});

// The site's own settings are not for tests.
process.env.NX_LOAD_DOT_ENV_FILES = 'false';

/** Runs a program, and ends this one if it fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: 'inherit', ...options });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

export const runNode = (args, options) => run(process.execPath, args, options);

/** Set-up prints to standard error, so that a command's own output stays clean. */
export const aside = { stdio: ['ignore', 2, 2] };

/** Does `work` unless `stamp` says that it was last done with the same inputs. */
export async function whenStale({ stamp, inputs, saying }, work) {
  const digest = createHash('sha256');
  for (const file of inputs.flatMap(sourceFiles)) digest.update(file).update(readFileSync(file));
  const current = digest.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) return;

  console.error(`${saying}…`);
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, current);
}

const NOT_SOURCE =
  /^(\..*|node_modules|generated|test|next-env\.d\.ts)$|\.(spec\.tsx?|tsbuildinfo)$/;

export function sourceFiles(path) {
  if (!statSync(path).isDirectory()) return [path];
  const entries = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return entries.sort().flatMap((name) => sourceFiles(join(path, name)));
}

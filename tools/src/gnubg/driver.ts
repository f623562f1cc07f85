import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, open, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Missing } from '../harness/missing';

/** Debian puts it among the games, which are not on every PATH. */
function findGnubg(): string {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/games'];
  const path = folders.map((folder) => join(folder, 'gnubg')).find(existsSync);
  if (!path) throw new Missing('This needs GNU Backgammon: apt-get install gnubg');
  return path;
}

/** Both sides and the dice are the script's, and nothing happens unasked. */
const BY_HAND = [
  'set player 0 human',
  'set player 1 human',
  'set automatic game off',
  'set automatic roll off',
  'set automatic bearoff off',
  'set automatic move off',
  'set confirm new off',
  'set display off',
  'set rng manual',
];

/**
 * Runs commands in a GNU Backgammon of their own, with default settings, and gives all that it
 * printed. They can name `files`, which are written to its working folder. "> " starts a line of Python.
 */
async function runGnubg(
  commands: readonly string[],
  files: Readonly<Record<string, string>> = {},
): Promise<string> {
  const program = findGnubg();
  const folder = await mkdtemp(join(tmpdir(), 'turnstone-gnubg-'));
  try {
    for (const [name, content] of Object.entries(files))
      await writeFile(join(folder, name), content);
    const env = { ...process.env, HOME: folder, LC_ALL: 'C.UTF-8', PYTHONUNBUFFERED: '1' };
    // Both streams go to one file, so that an error stands beside the command that caused it.
    const logPath = join(folder, 'output.log');
    const log = await open(logPath, 'a');
    const child = spawn(program, ['--tty', '--quiet', '--no-rc'], {
      cwd: folder,
      env,
      stdio: ['pipe', log.fd, log.fd],
    });
    // If it stops reading, its status says why.
    child.stdin?.on('error', () => undefined).end(`${commands.join('\n')}\n`);
    await once(child, 'close').finally(() => log.close());
    const output = await readFile(logPath, 'utf8');
    if (child.exitCode === 0) return output;
    throw new Error(
      `gnubg ended with ${child.exitCode ?? child.signalCode}:\n${output.slice(-2000)}`,
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

const MARK = 'end-of-script';

/** Runs several scripts in one GNU Backgammon, which is slow to start, and gives what each printed. */
export async function runEach(
  scripts: readonly (readonly string[])[],
  files?: Readonly<Record<string, string>>,
): Promise<string[]> {
  // It quotes a command that it doesn't know, which marks the place in its output.
  const output = await runGnubg(
    [...BY_HAND, MARK, ...scripts.flatMap((script) => [...script, MARK])],
    files,
  );
  const parts = output.split(new RegExp(`^.*${MARK}.*$`, 'm'));
  if (parts.length !== scripts.length + 2)
    throw new Error(`gnubg lost its place:\n${output.slice(-2000)}`);
  return parts.slice(1, -1);
}

import { Command, InvalidArgumentError, Option } from 'commander';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import type { ServeOptions } from '../serve';
import { settleHome } from './home';
import type { VerifyOptions } from './verify';

// The `turnstone` command. Each action loads only what it needs, so that help comes at once.

const FAILED = 1;
const BAD_USAGE = 2;

const folders = { program: resolve(import.meta.dirname, '../..'), current: process.cwd() };
// The server reads its own files, such as the migrations, from here.
process.chdir(folders.program);

/** npm runs our own scripts in our own folder, but a path means what it did where it was typed. */
function typedPath(path: string): string {
  const npmFolder = folders.current === folders.program ? process.env.INIT_CWD : undefined;
  return resolve(npmFolder ?? folders.current, path);
}

function existingFile(path: string): string {
  const file = typedPath(path);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new InvalidArgumentError(`There is no file ${file}.`);
  return file;
}

const findHome = () => settleHome(process.env, { ...folders, user: homedir() });

/** Nothing on PostgreSQL, where the data is not in a folder. */
function whereDataIs(): { folder: string; isNew: boolean } | undefined {
  const { DATABASE_URL, DATA_DIR = '' } = process.env;
  return DATABASE_URL?.trim() ? undefined : { folder: DATA_DIR, isNew: !existsSync(DATA_DIR) };
}

/** PowerShell drops a bare `--`, and npm then keeps the flags after it, in the environment. */
function refuseLostFlags(command: Command): void {
  const lost = command.options.filter((option) => process.env[`npm_config_${option.name()}`]);
  if (lost.length === 0) return;
  const flags = lost.map(({ long }) => long).join(', ');
  command.error(`npm kept ${flags} for itself. Put "--", in quotes, before the flags.`);
}

const { version, description } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  version: string;
  description: string;
};

const turnstone = new Command('turnstone')
  .description(description)
  .version(version, '-v, --version')
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_USAGE))
  .hook('preAction', (_, command) => refuseLostFlags(command))
  .addHelpText(
    'after',
    `
Settings are environment variables, such as PORT, or lines in TURNSTONE_HOME/.env.
The data and the backups are in TURNSTONE_HOME too. It is ~/.turnstone unless set,
and in a checkout it is the checkout. The manual is
${resolve('docs/hosting.md')}`,
  );

turnstone
  .command('start')
  .description('run the site until it is stopped')
  .option('--lan', 'let other devices on this network in, and show a QR code for them')
  .addOption(new Option('--dev').hideHelp())
  .addOption(new Option('--api-only').hideHelp())
  .action(async (options: ServeOptions) => {
    const { warnings } = findHome();
    const data = whereDataIs();
    if (!options.dev) Object.assign(process.env, { NODE_ENV: 'production' });
    await (await import('../serve')).serve(options);
    if (data)
      console.log(`${data.isNew ? 'This is a new site. ' : ''}Its data is in ${data.folder}`);
    for (const warning of warnings) console.warn(warning);
  });

/** For a command that writes: another user, or one without the site's settings, has another home. */
function sayIfNewSite(): void {
  const data = whereDataIs();
  if (data?.isNew)
    console.error(`There is no site in ${data.folder} yet, so this makes a new one.`);
}

const admin = turnstone.command('admin').description('manage admins, passwords and invites');

async function order(wanted: object): Promise<void> {
  const { readOrder } = await import('./read-order');
  const checked = readOrder(wanted, (faults) => admin.error(`error: ${faults}`));
  findHome();
  sayIfNewSite();
  await (await import('../features/admin/command')).giveOrder(checked);
}

for (const [type, does] of Object.entries({
  grant: 'make an account an admin',
  revoke: 'take that away again',
  reset: 'print a code with which an account can set a new password',
})) {
  admin
    .command(type)
    .description(does)
    .argument('<name...>', 'the account’s name')
    .action((words: string[]) => order({ type, name: words.join(' ') }));
}

admin
  .command('invite')
  .description('print a code that lets people into a site with INVITE_ONLY=true')
  .argument('[uses]', 'how many people it lets in', '1')
  .action((uses: string) => order({ type: 'invite', uses: Number(uses) }));

turnstone
  .command('backup')
  .description('write all data to one file, whether the site runs or not')
  .argument('[file]', 'by default a new one in BACKUP_DIR, or TURNSTONE_HOME/backups', typedPath)
  .action(async (file?: string) => {
    const { backups } = findHome();
    await (await import('../features/backup/commands')).backUpTo(backups, file);
  });

turnstone
  .command('restore')
  .description('load a backup, with the site stopped')
  .argument('<file>', 'the backup', existingFile)
  .option('--replace', 'erase the players and tables that are there')
  .action(async (file: string, options: { replace?: boolean }) => {
    findHome();
    sayIfNewSite();
    await (await import('../features/backup/commands')).restoreFrom(file, options);
  });

turnstone
  .command('verify')
  .description('check the deal, the moves and the result of an exported game')
  .argument('<file>', 'the exported game', existingFile)
  .option('--commitment <hex>', 'the commitment that you saw before the game')
  .option('--seed <text>', 'the seed that you sent')
  .option('--throws', 'list every throw of the dice, and the draws that give it')
  .addHelpText(
    'after',
    `
It exits with 0 if the game is verified, with 1 if it is not, and with 3 if nothing is
false but some moves were played under other rules and could not be checked.`,
  )
  .action(async (file: string, options: VerifyOptions) =>
    (await import('./verify')).verify(file, options),
  );

/** The names of commands may be typed in any case. */
function withCommandsInLowerCase(words: string[]): string[] {
  const names = words[0]?.toLowerCase() === admin.name() ? 2 : 1;
  return words.map((word, index) => (index < names ? word.toLowerCase() : word));
}

try {
  await turnstone.parseAsync(withCommandsInLowerCase(process.argv.slice(2)), { from: 'user' });
} catch (error) {
  console.error((error as Error).message);
  process.exit(FAILED);
}

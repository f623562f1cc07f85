import { installPackages } from './prepare.mjs';
import { runNode } from './workspace.mjs';

installPackages();

const args = process.argv.slice(2);
const isFlag = (arg) => arg.startsWith('-');
// An id of several words needs no quotes.
const id = args.filter((arg) => !isFlag(arg)).join(' ');
runNode([
  'node_modules/nx/dist/bin/nx.js',
  'generate',
  './tools/new-game/generators.json:new-game',
  '--no-interactive',
  ...(id ? [`--id=${id}`] : []),
  ...args.filter(isFlag),
  // npm keeps this flag for itself when the "--" is left out, or dropped by PowerShell.
  ...(process.env.npm_config_dry_run ? ['--dry-run'] : []),
]);

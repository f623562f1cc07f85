import { mkdirSync, rmSync } from 'node:fs';
import { installPackages } from './prepare.mjs';
import { runNode } from './workspace.mjs';

installPackages();

const flags = process.argv.slice(2);
const selection = flags.includes('--affected') ? 'affected' : 'run-many';
rmSync('reports', { recursive: true, force: true });
mkdirSync('reports');
runNode([
  'node_modules/nx/dist/bin/nx.js',
  selection,
  '--targets=test',
  '--output-style=static',
  ...flags.filter((flag) => flag !== '--affected'),
]);

import { installPackages } from './prepare.mjs';
import { runNode } from './workspace.mjs';

// Stryker has a package of its own, so that nobody installs it just to host a site.
installPackages('tools/mutation');
runNode([
  'tools/mutation/node_modules/@stryker-mutator/core/bin/stryker.js',
  'run',
  'tools/mutation/stryker.config.js',
  ...process.argv.slice(2),
]);

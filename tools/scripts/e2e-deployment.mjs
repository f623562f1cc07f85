import { runNode } from './workspace.mjs';

runNode(['tools/scripts/package.mjs']);
runNode([
  ...['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'],
  ...['--config', 'deploy/test/jest.config.mjs'],
  ...['--json', '--outputFile', 'reports/jest-deployment.json'],
  ...process.argv.slice(2),
]);

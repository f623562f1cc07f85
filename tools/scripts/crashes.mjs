import { buildServer } from './prepare.mjs';

// The harness runs the built server, so that must be up to date first.
await buildServer();
process.argv.splice(2, 0, 'crashes');
await import('./tool.mjs');

import { build, buildServer } from './prepare.mjs';

// The `turnstone` command of a checkout, which builds what has changed and keeps its data in ./data.
await (process.argv[2] === 'start' ? build() : buildServer());
process.env.TURNSTONE_HOME = '.';
// In the same process, so that signals reach the server and no second Node sits idle.
await import('../../dist/server/turnstone.js');

import { build } from './prepare.mjs';
import { loadSettings } from './settings-file.mjs';

await build();
loadSettings();
process.env.NODE_ENV = 'production';
// In the same process, so that signals reach the server and no second Node sits idle.
await import('../../dist/server/main.js');

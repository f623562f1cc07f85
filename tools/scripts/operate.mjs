import { buildServer } from './prepare.mjs';
import { loadSettings } from './settings-file.mjs';

// Runs one of the server's commands for its operator.
await buildServer();
loadSettings();
const [name] = process.argv.splice(2, 1);
await import(`../../dist/server/${name}.js`);

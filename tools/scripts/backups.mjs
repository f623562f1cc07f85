import { buildServer } from './prepare.mjs';
import { loadSettings } from './settings-file.mjs';

await buildServer();
loadSettings();
await import('../../dist/server/backups.js');

import { existsSync } from 'node:fs';
import { buildServer } from './prepare.mjs';

await buildServer();
if (existsSync('.env')) process.loadEnvFile();
await import('../../dist/server/backups.js');

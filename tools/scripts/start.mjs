import { existsSync } from 'node:fs';
import { build } from './prepare.mjs';

await build();
if (existsSync('.env')) process.loadEnvFile();
process.env.NODE_ENV = 'production';
// In this very process, so that signals reach the server and no second Node sits idle.
await import('../../dist/server/main.js');

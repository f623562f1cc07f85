import { findChromium } from './chromium.mjs';
import { build } from './prepare.mjs';
import { runNode } from './workspace.mjs';

process.env.CHROMIUM = findChromium();
await build();
const playwright = 'node_modules/@playwright/test/cli.js';
runNode([playwright, 'test', '--config', 'apps/e2e', ...process.argv.slice(2)]);

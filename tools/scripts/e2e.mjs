import { findChromium, onPath } from './chromium.mjs';
import { buildOutsideNx } from './prepare.mjs';
import { runNode } from './workspace.mjs';

process.env.CHROMIUM = findChromium();
process.env.CHROMIUM_SHELL = onPath('chromium-headless-shell') ?? process.env.CHROMIUM;
await buildOutsideNx();
const playwright = 'node_modules/@playwright/test/cli.js';
runNode([playwright, 'test', '--config', 'apps/e2e', ...process.argv.slice(2)]);

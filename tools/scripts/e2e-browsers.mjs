import { onPath } from './chromium.mjs';
import { buildOutsideNx } from './prepare.mjs';
import { run } from './workspace.mjs';

function required(found, what) {
  if (found) return found;
  console.error(`No ${what} was found. These tests need Linux, and .ci/run names their packages.`);
  process.exit(1);
}

const { env } = process;
env.WEBKIT_DRIVER ??= required(onPath('WebKitWebDriver'), 'WebKitWebDriver');
env.FIREFOX ??= required(onPath('firefox-esr') ?? onPath('firefox'), 'Firefox');
const xvfb = required(onPath('xvfb-run'), 'xvfb-run');
await buildOutsideNx();

// WebKit has no headless mode, so it gets a virtual screen, which it takes only without Wayland.
env.GDK_BACKEND = 'x11';
const screen = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24'];
const playwright = ['node_modules/@playwright/test/cli.js', 'test'];
const options = ['--config', 'apps/e2e/browsers.config.ts', ...process.argv.slice(2)];
run(xvfb, [...screen, process.execPath, ...playwright, ...options]);

import { defineConfig } from '@playwright/test';

// A name that is not localhost, so that pages get no secure context, as on a club's Wi-Fi.
const args = ['--host-resolver-rules=MAP club.test 127.0.0.1', '--disable-gpu'];
const runIn = (executablePath) => ({ launchOptions: { executablePath, args } });

export default defineConfig({
  testDir: 'src',
  testMatch: '*.e2e.ts',
  testIgnore: '**/browsers/**',
  outputDir: '../../reports/e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['json', { outputFile: '../../reports/playwright.json' }]],
  use: {
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
  projects: [
    // Playwright would leave this long test to the end, with a worker idle, as it has its own fixture.
    { name: 'first', grep: /@first/, use: runIn(process.env.CHROMIUM_SHELL) },
    // The headless shell takes two thirds of the time, but can't notify or install.
    { name: 'shell', grepInvert: /@first|@browser/, use: runIn(process.env.CHROMIUM_SHELL) },
    { name: 'browser', grep: /@browser/, use: runIn(process.env.CHROMIUM) },
  ],
});

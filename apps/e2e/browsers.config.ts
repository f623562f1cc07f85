import { defineConfig } from '@playwright/test';

// Playwright only runs these tests. It can drive no WebKit or Firefox but its own patched builds.
export default defineConfig({
  testDir: 'src',
  testMatch: '**/browsers/*.e2e.ts',
  outputDir: '../../reports/e2e-browsers',
  forbidOnly: true,
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: [['list'], ['json', { outputFile: '../../reports/playwright-browsers.json' }]],
  projects: [{ name: 'webkit' }, { name: 'firefox' }],
});

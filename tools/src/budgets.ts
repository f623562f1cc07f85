import { chromium } from '@playwright/test';
import { catalog } from '@turnstone/catalog';
import { setTimeout } from 'node:timers/promises';
import { measureTablePage, viewports } from './budgets/table-page';
import { megabytesOf } from './harness/proc';
import { Server } from './harness/server';
import { findChromium } from './harness/workspace';

// Measures the production build against its budgets, and fails if one is exceeded.

const IDLE_MS = 30_000;

function report(what: string, value: number, budget: number, unit: string): void {
  const within = budget === 0 ? value === 0 : value < budget;
  const shown = Number(value.toFixed(budget === 0 ? 5 : 1));
  console.log(`${within ? 'ok  ' : 'OVER'} ${what}: ${shown}${unit} (budget ${budget}${unit})`);
  if (!within) process.exitCode = 1;
}

const browser = await chromium.launch({ executablePath: await findChromium() });
try {
  await Server.during(
    async (server) => {
      const reportMemory = async (when: string) => {
        await server.loadPages();
        await setTimeout(IDLE_MS);
        report(`idle memory ${when}`, megabytesOf(server.program.pid, 'now'), 450, ' MB');
      };

      await reportMemory('after the first start');
      report('second start', (await server.restart()) / 1000, 10, ' s');
      await reportMemory('after the second start');

      for (const game of catalog) {
        for (const [size, viewport] of Object.entries(viewports)) {
          const page = await measureTablePage(browser, server.url, game, viewport);
          report(`${game.id}, ${size}: compressed JavaScript`, page.scriptBytes / 1000, 250, ' KB');
          report(
            `${game.id}, ${size}: layout shift over ${page.steps} steps`,
            page.layoutShift,
            0,
            '',
          );
          for (const source of page.shifted) console.log(`       moved: ${source}`);
          report(`${game.id}, ${size}: scripts of other games`, page.foreignScripts, 0, '');
        }
      }
    },
    { part: 'whole-site' },
  );
} finally {
  await browser.close();
}

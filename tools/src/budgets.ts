import { chromium } from '@playwright/test';
import { catalog } from '@turnstone/catalog';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { describeRow, isWithin, tableOf, type Part, type Row } from './budgets/figures';
import { idling } from './budgets/idling';
import { loading } from './budgets/loading';
import { taps } from './budgets/taps';
import { wholeGames } from './budgets/whole-games';
import { BadFlag, gameNamed, oneOf, runCommand, wholeNumber } from './flags';
import { Server } from './harness/server';
import { findChromiumShell } from './harness/workspace';
import { describeMachine, PAGE, withSection } from './markdown';

/** Each has a pair of markers in the page, such as `budgets-loading`. */
const PARTS: Part[] = [idling, loading, taps, wholeGames];

const NAMES = PARTS.map(({ name }) => name);
const USAGE = `Measures the production build in Chromium, and fails if a budget is exceeded. ${PAGE} explains how.

npm run budgets -- [flags]

  --only NAME  just this part, and may be repeated: ${NAMES.join(', ')}
  --game ID    just this game's tables
  --runs N     how often each page is loaded (default 3)
  --write      also put the figures in ${PAGE}`;

await runCommand(USAGE, async () => {
  const { values: flags } = parseArgs({
    options: {
      only: { type: 'string', multiple: true },
      game: { type: 'string' },
      runs: { type: 'string', default: '3' },
      write: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (flags.help) {
    console.log(USAGE);
    return;
  }
  const wanted = flags.only?.map((text) => oneOf('only', text, NAMES)) ?? NAMES;
  const games = flags.game === undefined ? catalog : [gameNamed(flags.game)];
  const runs = wholeNumber('runs', flags.runs, 1, 99);
  if (flags.write && flags.game) throw new BadFlag('--write needs every game, so no --game.');

  const browser = await chromium.launch({ executablePath: await findChromiumShell() });
  const measure = async (server: Server) => {
    for (const part of PARTS.filter(({ name }) => wanted.includes(name))) {
      const rows: Row[] = [];
      for await (const row of part.measure({ browser, server, games, runs })) {
        console.log(describeRow(row));
        if (!row.figures.every(isWithin)) process.exitCode = 1;
        rows.push(row);
      }
      if (flags.write) write(`budgets-${part.name}`, tableOf(part, rows));
    }
    if (flags.write) write('budgets-machine', describeMachine());
  };
  await Server.during(measure, { part: 'whole-site' }).finally(() => browser.close());
});

function write(marker: string, text: string): void {
  writeFileSync(PAGE, withSection(readFileSync(PAGE, 'utf8'), marker, text));
}

import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { longTable } from './bench/long-table';
import type { Finding, Measurement } from './bench/measurement';
import { describeFindings, withFindings } from './bench/report';
import { rules } from './bench/rules';
import { BadFlag, runCommand } from './flags';

/** To measure something else, add it here, and give it a pair of markers in the page. */
const MEASUREMENTS: Measurement[] = [rules, longTable];
const PAGE = 'docs/performance.md';

const NAMES = MEASUREMENTS.map(({ name }) => name).join(', ');
const USAGE = `Measures Turnstone beside its peers. ${PAGE} explains how.

npm run bench -- [flags]

  --only NAME  take just this measurement: ${NAMES}
  --write      also put the figures in ${PAGE}
  --json       print only JSON`;

await runCommand(USAGE, async () => {
  const { values: flags } = parseArgs({
    options: {
      only: { type: 'string', multiple: true },
      write: { type: 'boolean' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (flags.help) {
    console.log(USAGE);
    return;
  }

  const all: Finding[] = [];
  for (const measurement of flags.only?.map(measurementNamed) ?? MEASUREMENTS) {
    const findings = await measurement.take();
    all.push(...findings);
    const text = describeFindings(measurement, findings);
    if (!flags.json) console.log(`${text}\n`);
    if (flags.write)
      writeFileSync(PAGE, withFindings(readFileSync(PAGE, 'utf8'), measurement, text));
  }

  const ratios = Object.fromEntries(all.map(({ name, ratio }) => [name, ratio]));
  if (flags.json) console.log(JSON.stringify({ ratios, findings: all }));
});

function measurementNamed(text: string): Measurement {
  const found = MEASUREMENTS.find(({ name }) => name === text.trim().toLowerCase());
  if (!found) throw new BadFlag(`--only must be one of ${NAMES}, not "${text}".`);
  return found;
}

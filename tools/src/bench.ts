import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { bigClub } from './bench/big-club';
import { busyBots } from './bench/busy-bots';
import { busySite } from './bench/busy-site';
import { longTable } from './bench/long-table';
import type { Finding, Measurement, Study } from './bench/measurement';
import { describeFindings, ratiosOf, withFindings } from './bench/report';
import { rules } from './bench/rules';
import { sockets } from './bench/sockets';
import { BadFlag, oneOf, runCommand } from './flags';
import { unlessMissing } from './harness/missing';
import { describeMachine, PAGE, withSection } from './markdown';

/** To measure something else, add it here, and give it a pair of markers in docs/performance.md. */
const MEASUREMENTS: Measurement[] = [rules, longTable, bigClub, busyBots, busySite, sockets];

const NAMES = MEASUREMENTS.map(({ name }) => name);
const USAGE = `Measures Turnstone beside its peers. ${PAGE} explains how.

npm run bench -- [flags]

  --only NAME  take just this measurement: ${NAMES.join(', ')}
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
  const wanted = flags.only?.map((text) => oneOf('only', text, NAMES)) ?? NAMES;
  if (flags.write) writeMachine(NAMES.every((name) => wanted.includes(name)));
  for (const measurement of MEASUREMENTS.filter(({ name }) => wanted.includes(name))) {
    const taken = await unlessMissing(() => measurement.take());
    if (!taken) {
      console.error(`The ${measurement.name} measurement was left out.`);
      continue;
    }
    const { findings, details, chart } = Array.isArray(taken) ? bare(taken) : taken;
    all.push(...findings);
    const text = [details ?? [], describeFindings(measurement, findings)].flat().join('\n\n');
    if (!flags.json) console.log(`${text}\n`);
    if (flags.write) write(measurement, text, chart);
  }

  const json = { ratios: ratiosOf(all), findings: all };
  console.log(flags.json ? JSON.stringify(json) : describeMachine());
});

function bare(findings: Finding[]): Partial<Study> & Pick<Study, 'findings'> {
  return { findings };
}

/** The page names one machine for all the figures, so another must replace them all. */
function writeMachine(takesAll: boolean): void {
  const page = readFileSync(PAGE, 'utf8');
  const named = withSection(page, 'bench:machine', describeMachine());
  if (named !== page && !takesAll) {
    throw new BadFlag(`${PAGE} has the figures of another machine, so --write takes no --only.`);
  }
  writeFileSync(PAGE, named);
}

function write(measurement: Measurement, text: string, chart?: Study['chart']): void {
  if (chart) writeFileSync(join(dirname(PAGE), chart.file), chart.svg);
  const section = chart ? `![${chart.description}](${chart.file})\n\n${text}` : text;
  writeFileSync(PAGE, withFindings(readFileSync(PAGE, 'utf8'), measurement, section));
}

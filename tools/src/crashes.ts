import { MultiBar, Presets } from 'cli-progress';
import { parseArgs } from 'node:util';
import { Trial, type Report } from './crashes/trial';
import { oneOf, runCommand, wholeNumber } from './flags';
import { DATABASES } from './harness/database';
import { unlessMissing } from './harness/missing';

const USAGE = `Plays games on a server of its own while it kills it, and checks that no move is lost.

npm run crashes -- [options]
  --database NAME     embedded, postgres or both (both)
  --kills N           kills in the midst of play, on each database (20)
  --each N            how often every other kind of fault happens (1)
  --tables N          tables that play at once (12)
  --seed N            decides the order and timing of faults (1)
  --postgres-bin DIR  the folder of initdb and postgres (looked for, if not given)
  --json              print the report as JSON`;

function readFlags() {
  const { values: flags } = parseArgs({
    options: {
      database: { type: 'string', default: 'both' },
      kills: { type: 'string', default: '20' },
      each: { type: 'string', default: '1' },
      tables: { type: 'string', default: '12' },
      seed: { type: 'string', default: '1' },
      'postgres-bin': { type: 'string' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  return {
    ...flags,
    database: oneOf('database', flags.database, [...DATABASES, 'both']),
    kills: wholeNumber('kills', flags.kills, 0, 10_000),
    each: wholeNumber('each', flags.each, 0, 1000),
    tables: wholeNumber('tables', flags.tables, 1, 500),
    seed: wholeNumber('seed', flags.seed, 0, 2 ** 32 - 1),
  };
}

function printed(database: string, report: Report): string {
  const { faults, games, rounds, confirmedMoves, refusedMoves, seconds, failures } = report;
  const counts = {
    ...faults,
    games,
    'rounds of events': rounds,
    'moves confirmed': confirmedMoves,
    'refusals while the server or its database was away': refusedMoves,
    seconds,
  };
  return [
    database,
    ...Object.entries(counts).map(([name, count]) => `${String(count).padStart(8)}  ${name}`),
    failures.length === 0
      ? 'Every confirmed move, round and point is stored, none twice, and every game finished.'
      : `FAILED (${failures.length}):\n${failures.slice(0, 20).join('\n')}`,
  ].join('\n');
}

/** Whether every promise was kept. */
async function main(flags: ReturnType<typeof readFlags>): Promise<boolean> {
  const format = '{bar} {value}/{total} faults, {database}';
  const bars = new MultiBar(
    { format, noTTYOutput: true, notTTYSchedule: 30_000, linewrap: true },
    Presets.shades_classic,
  );
  const databases = flags.database === 'both' ? DATABASES : [flags.database];
  const trials = databases.map((database) => {
    const bar = bars.create(1, 0, { database });
    const onProgress = (done: number, total: number) => {
      bar.setTotal(total);
      bar.update(done);
    };
    const trial = new Trial({ ...flags, database, postgresBin: flags['postgres-bin'], onProgress });
    return { database, trial };
  });

  const reports = await Promise.all(
    trials.map(async ({ database, trial }) => [database, await trial.run()] as const),
  ).finally(() => bars.stop());
  console.log(
    flags.json
      ? JSON.stringify(Object.fromEntries(reports))
      : reports.map((report) => printed(...report)).join('\n\n'),
  );
  return reports.every(([, { failures }]) => failures.length === 0);
}

await runCommand(USAGE, async () => {
  const flags = readFlags();
  if (flags.help) console.log(USAGE);
  else if (await unlessMissing(() => main(flags))) process.exit(0);
  else process.exit(1);
});

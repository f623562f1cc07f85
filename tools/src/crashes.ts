import { MultiBar, Presets } from 'cli-progress';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { Trial, type Report } from './crashes/trial';

const USAGE = `Plays games on a server of its own while it kills it, and checks that no move is lost.

npm run crashes -- [options]
  --database NAME     embedded, postgres or both (both)
  --kills N           kills in the midst of play, on each database (20)
  --each N            how often every other kind of fault happens (1)
  --tables N          tables that play at once (12)
  --seed N            decides the order and timing of faults (1)
  --postgres-bin DIR  the folder of initdb and postgres (looked for, if not given)
  --json              print the report as JSON`;

const whole = z.coerce.number().int().min(0);
const Flags = z.object({
  database: z.enum(['embedded', 'postgres', 'both']).default('both'),
  kills: whole.max(10_000).default(20),
  each: whole.max(1000).default(1),
  tables: whole.min(1).max(500).default(12),
  seed: whole.default(1),
  'postgres-bin': z.string().optional(),
  json: z.boolean().default(false),
  help: z.boolean().default(false),
});

function readFlags(): z.infer<typeof Flags> {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const valued = { database: text, kills: text, each: text, tables: text, seed: text };
  const { values } = parseArgs({
    options: { ...valued, 'postgres-bin': text, json: flag, help: flag },
  });
  const { data, error } = Flags.safeParse(values);
  if (error) throw new Error(`${z.prettifyError(error)}\n\n${USAGE}`);
  return data;
}

function printed(database: string, report: Report): string {
  const { faults, games, confirmedMoves, refusedMoves, seconds, failures } = report;
  const counts = {
    ...faults,
    games,
    'moves confirmed': confirmedMoves,
    'refusals while the server or its database was away': refusedMoves,
    seconds,
  };
  return [
    database,
    ...Object.entries(counts).map(([name, count]) => `${String(count).padStart(8)}  ${name}`),
    failures.length === 0
      ? 'Every confirmed move is stored, none twice, and every game finished.'
      : `FAILED (${failures.length}):\n${failures.slice(0, 20).join('\n')}`,
  ].join('\n');
}

/** Whether every promise was kept. */
async function main(flags: z.infer<typeof Flags>): Promise<boolean> {
  const format = '{bar} {value}/{total} faults, {database}';
  const bars = new MultiBar(
    { format, noTTYOutput: true, notTTYSchedule: 30_000, linewrap: true },
    Presets.shades_classic,
  );
  const databases =
    flags.database === 'both' ? (['embedded', 'postgres'] as const) : [flags.database];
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

try {
  const flags = readFlags();
  if (flags.help) console.log(USAGE);
  process.exit(flags.help || (await main(flags)) ? 0 : 1);
} catch (error) {
  console.error((error as Error).message);
  process.exit(1);
}

import { parseArgs } from 'node:util';
import { CONTENDERS } from './bench/sockets/contenders';
import { describeHeats } from './bench/sockets/figures';
import { HEATS, heats, race } from './bench/sockets/race';
import { oneOf, runCommand, wholeNumber } from './flags';
import { unlessMissing } from './harness/missing';

const PROFILES = 'dist/profiles';

const USAGE = `Runs a part of the benchmark's sockets measurement, to see at once what a change did.

npm run tune -- [flags]

  --server NAME  ${CONTENDERS.join(', ')} (postgres)
  --heat NAME    ${HEATS.join(', ')} (saturated)
  --seconds N    the longest that a turn lasts (3)
  --rounds N     turns that count, after one to warm up (1)
  --cpu-prof     have each server write a CPU profile to ${PROFILES}

--server and --heat can be given more than once.`;

await runCommand(USAGE, async () => {
  const { values: flags } = parseArgs({
    options: {
      server: { type: 'string', multiple: true, default: ['postgres'] },
      heat: { type: 'string', multiple: true, default: ['saturated'] },
      seconds: { type: 'string', default: '3' },
      rounds: { type: 'string', default: '1' },
      'cpu-prof': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (flags.help) {
    console.log(USAGE);
    return;
  }

  const servers = [...new Set(flags.server.map((text) => oneOf('server', text, CONTENDERS)))];
  const chosen = [...new Set(flags.heat.map((text) => oneOf('heat', text, HEATS)))];
  const seconds = wholeNumber('seconds', flags.seconds, 1, 60);
  const rounds = wholeNumber('rounds', flags.rounds, 1, 100);
  const plan = Object.fromEntries(
    chosen.map((name, index) => [
      name,
      { ...heats[name], seconds, rounds, warmUps: index === 0 ? 1 : 0 },
    ]),
  );
  const nodeFlags = flags['cpu-prof'] ? ['--cpu-prof', `--cpu-prof-dir=${PROFILES}`] : [];

  const results = await unlessMissing(() => race(servers, plan, nodeFlags));
  if (!results) return;
  console.log(describeHeats(results, chosen));
  if (flags['cpu-prof']) console.log(`\nThe profile is in ${PROFILES}. It covers setting up too.`);
});

import { seededRandom } from '@turnstone/engine';
import { parseArgs } from 'node:util';
import { runCommand, wholeNumber } from './flags';
import { unlessMissing } from './harness/missing';
import { checkFiles } from './referee/files';
import { checkIds } from './referee/ids';
import { randomMatches } from './referee/matches';
import { checkPlays } from './referee/plays';

const USAGE = `Has GNU Backgammon check our backgammon: its .mat files, its IDs and its legal plays.

npm run referee -- [flags]

  --matches N    random matches, to import and to play again (200)
  --positions N  positions whose legal plays are compared (100000)
  --seed N       (1)

It exits with 1 if the two disagree anywhere.`;

const FAULTS_SHOWN = 5;

await runCommand(USAGE, async () => {
  const { values: flags } = parseArgs({
    options: {
      matches: { type: 'string', default: '200' },
      positions: { type: 'string', default: '100000' },
      seed: { type: 'string', default: '1' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (flags.help) {
    console.log(USAGE);
    return;
  }
  const random = seededRandom(wholeNumber('seed', flags.seed, 0, 2 ** 31));
  const positions = wholeNumber('positions', flags.positions, 1, 10_000_000);
  const matches = randomMatches(wholeNumber('matches', flags.matches, 1, 5000), random);
  const checks = [
    () => checkFiles(matches, random),
    () => checkIds(matches),
    () => checkPlays(positions, random),
  ];

  await unlessMissing(async () => {
    for (const check of checks) {
      const { checked, faults } = await check();
      console.log(`${checked}: ${faults.length} disagreements`);
      for (const fault of faults.slice(0, FAULTS_SHOWN)) console.error(`  ${fault}`);
      if (faults.length > 0) process.exitCode = 1;
    }
  });
});

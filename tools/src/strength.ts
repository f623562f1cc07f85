import { LEVELS } from '@turnstone/bots';
import { legalPlays } from '@turnstone/backgammon';
import { at, range, type Level } from '@turnstone/engine';
import { parseArgs } from 'node:util';
import { BadFlag, oneOf, runCommand, wholeNumber } from './flags';
import { unlessMissing } from './harness/missing';
import { describeMachine, figure } from './markdown';
import { startProgress } from './progress';
import { mean, percentile } from './statistics';
import { describeDuel, duel, type Pair } from './strength/duel';
import { describeErrors, describeFlags, judgedMatch, type Judged } from './strength/errors';
import type { Match } from './strength/match';

const PAIRS_AT_ONCE = 250;

const USAGE = `Measures backgammon's bots and reviews against GNU Backgammon.

npm run strength -- [flags]

  --bots A,B   two levels, whose matches to 7 it analyses (hard,hard);
               or a level and gnubg, which then plays one-point matches at 0-ply
  --matches N  how many (20); an even number against gnubg
  --seed N     of the first match's dice (100000)
  --review     also compare our review's flags with its analysis`;

await runCommand(USAGE, async () => {
  const { values: flags } = parseArgs({
    options: {
      bots: { type: 'string', default: 'hard,hard' },
      matches: { type: 'string', default: '20' },
      seed: { type: 'string', default: '100000' },
      review: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (flags.help) {
    console.log(USAGE);
    return;
  }

  const names = flags.bots.split(',');
  if (names.length !== 2) throw new BadFlag(`--bots must name two, not "${flags.bots}".`);
  const level = oneOf('bots', at(names, 0), LEVELS);
  const rival = oneOf('bots', at(names, 1), [...LEVELS, 'gnubg']);
  const matches = wholeNumber('matches', flags.matches, 2, 100_000);
  const seed = wholeNumber('seed', flags.seed, 0, 2 ** 30);
  if (rival === 'gnubg' && matches % 2 === 1) throw new BadFlag('--matches must be even.');
  if (rival === 'gnubg' && flags.review) throw new BadFlag('--review needs two levels.');

  const report = await unlessMissing(() =>
    rival === 'gnubg'
      ? measureResults(level, matches, seed)
      : measureErrors([level, rival], matches, seed, flags.review),
  );
  if (report) console.log([...report, describeMachine()].join('\n\n'));
});

async function measureErrors(levels: Level[], matches: number, seed: number, review = false) {
  const judged: Judged[] = [];
  const bar = startProgress(matches, 'matches');
  try {
    for (const index of range(matches)) {
      judged.push(await judgedMatch(levels, seed + index));
      bar.increment();
    }
  } finally {
    bar.stop();
  }
  const times = describeTimes(judged.map(({ match }) => match));
  return [describeErrors(levels, judged), times, ...(review ? [describeFlags(judged)] : [])];
}

async function measureResults(level: Level, matches: number, seed: number) {
  const seeds = range(matches / 2).map((index) => seed + index);
  const pairs: Pair[] = [];
  while (seeds.length > 0) {
    pairs.push(...(await duel(level, seeds.splice(0, PAIRS_AT_ONCE))));
    if (seeds.length > 0) console.error(`So far, ${describeDuel(level, pairs)}`);
  }
  return [describeDuel(level, pairs), describeTimes(pairs.flatMap((pair) => pair.matches))];
}

function describeTimes(matches: Match[]): string {
  const times = matches
    .flatMap(({ decisions }) => decisions)
    .filter(({ view }) => legalPlays(view).length > 1)
    .flatMap(({ milliseconds }) => milliseconds ?? []);
  const [median, high, worst] = [0.5, 0.99, 1].map((share) => figure(percentile(times, share)));
  const spread = `median ${median}, 99th percentile ${high}, worst ${worst}`;
  return `CPU time for each of ${times.length} unforced plays, in ms: mean ${figure(mean(times))}, ${spread}.`;
}

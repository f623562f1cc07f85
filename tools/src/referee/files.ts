import {
  awayOf,
  backgammon,
  ofSeat,
  opponentOf,
  type Event,
  type State,
} from '@turnstone/backgammon';
import { at, pick, type Random, type Transcript } from '@turnstone/engine';
import { runEach } from '../gnubg/driver';
import type { Finding } from './finding';
import type { Match } from './matches';

type Told = Transcript<State, Event>;

const NAMES = [
  'Ann',
  'Zoë Müller-Lüdenscheidt',
  'a: 3 b : 4',
  'Game 2',
  'Good Game',
  'x\n Game 9\n 1) 66: 24/0',
  '7 point match',
  'Wins 3 points',
  'Bob,1500',
  '; [Variation "NackGammon"]',
  '双陆棋'.repeat(40),
  '🎲',
];

/** For each game: the score before it, its winner and points, and its throws and cube actions. */
const PRINT_GAMES = `> print('games', *[' '.join(map(str, [g['info']['score-X'], g['info']['score-O'], g['info']['winner'], g['info'].get('points-won'), sum(m['action'] in ('move', 'double', 'take', 'drop') for m in g['game'])])) for g in gnubg.match(0, 0, 0, 0)['games']], sep='|')`;

/** Imports each match three times: whole, played on from a position, and resigned at that position. */
export async function checkFiles(matches: Match[], random: Random): Promise<Finding> {
  const told = matches.flatMap((match) => tellings(match, random));
  const format = at(backgammon.formats ?? [], 0);
  const files = Object.fromEntries(
    told.map((match, index) => [`${index}.mat`, format.write(match)]),
  );
  const scripts = Object.keys(files).map((name) => [`import mat ${name}`, PRINT_GAMES]);
  const faults = (await runEach(scripts, files)).flatMap((output, index) => {
    const expected = gamesOf(at(told, index));
    const games = /^games\|(.*)$/m.exec(output)?.[1]?.split('|') ?? [];
    const isFaulty = /invalid|illegal|warning|unrecogni|error/i.test(output);
    const agrees = String(games.slice(at(told, index).start?.results.length)) === String(expected);
    if (agrees && !isFaulty) return [];
    return `expected ${expected.join('|')}, but gnubg said\n${output}\nof\n${files[`${index}.mat`]}`;
  });
  return {
    checked: `${matches.length} matches imported, each whole, played on and resigned`,
    faults,
  };
}

function tellings(match: Match, random: Random): Told[] {
  const names = [pick(NAMES, random), pick(NAMES, random)];
  const tell = (moments: Match, start: State | null, forfeit: Told['forfeit']): Told => ({
    ...{ names, date: '2027-01-31', start, forfeit, standIns: [1] },
    events: moments.flatMap(({ events }) => events),
    end: at(moments, moments.length - 1).state,
  });
  const cut = 1 + random.below(match.length - 1);
  return [
    tell(match, null, null),
    tell(match.slice(cut), at(match, cut - 1).state, null),
    tell(match.slice(0, cut), null, { by: 'resignation', losers: [random.below(2)] }),
  ];
}

/** What `PRINT_GAMES` should print. */
function gamesOf({ start, events, end, forfeit }: Told): string[] {
  const games: string[] = [];
  let score = start?.score ?? [0, 0];
  // The one case in which the first seat has the right column.
  const isSwapped = start?.crawford && start.turn === 0;
  let records = start?.offer?.type === 'double' ? 1 : 0;
  const close = (winner: number, points: number) => {
    const columns = isSwapped
      ? [score[1], score[0], ofSeat(['O', 'X'], winner)]
      : [...score, ofSeat(['X', 'O'], winner)];
    games.push([...columns, points, records].join(' '));
    records = 0;
  };
  for (const event of events) {
    const isBlocked = event.type === 'rolled' && event.blocked;
    if (isBlocked || ['played', 'doubled', 'took', 'dropped'].includes(event.type)) records++;
    if (event.type !== 'game-won') continue;
    close(event.winner, event.points);
    score = event.score;
  }
  if (forfeit) {
    // It knows only resignations of a game, for one, two or three times the cube.
    const winner = opponentOf(at(forfeit.losers, 0));
    const { value } = end.cube;
    close(winner, value * Math.min(3, Math.ceil(awayOf(end, winner) / value)));
  }
  return games;
}

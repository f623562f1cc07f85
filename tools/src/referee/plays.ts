import {
  across,
  BAR,
  boardAfter,
  CHECKERS,
  countAt,
  HOME,
  legalPlays,
  matchIdOf,
  OFF,
  ofSeat,
  opponentOf,
  positionIdOf,
  sideWith,
  type Board,
  type State,
  type Step,
} from '@turnstone/backgammon';
import { at, pick, range, type Random } from '@turnstone/engine';
import { runEach } from '../gnubg/driver';
import type { Finding } from './finding';
import { randomMatch } from './matches';

const BATCH = 2000;

/** Without looking ahead, its hint lists every legal play. */
const SET_UP = [
  'set evaluation chequerplay evaluation plies 0',
  'set evaluation chequerplay evaluation cubeful off',
];
const PRINT_PLAYS = `> print('plays', *[h['move'] for h in gnubg.hint(9999)['hint']], sep='|')`;

/** Compares the positions that the legal plays lead to. */
export async function checkPlays(count: number, random: Random): Promise<Finding> {
  const faults: string[] = [];
  const seen = { plays: 0, bar: 0, off: 0, blocked: 0 };
  for (let done = 0; done < count; done += BATCH) {
    const states = positions(Math.min(BATCH, count - done), random);
    const scripts = states.map((state) => [
      `set matchid ${matchIdOf(state)}`,
      `set board ${positionIdOf(state.board, state.turn)}`,
      PRINT_PLAYS,
    ]);
    const [, ...outputs] = await runEach([SET_UP, ...scripts]);
    for (const [index, state] of states.entries()) {
      const ours = legalPlays(state).map(({ steps }) => steps);
      const theirs = /^plays(.*)$/m.exec(at(outputs, index))?.[1]?.split('|').slice(1);
      const ends = (plays: (readonly Step[])[]) =>
        String(plays.map((steps) => String(boardAfter(state.board, state.turn, steps))).sort());
      if (!theirs || ends(ours) !== ends(theirs.map(stepsIn))) {
        faults.push(
          `${at(scripts, index).join('; ')}: we have ${ours.length} plays\n${at(outputs, index)}`,
        );
      }
      seen.plays += ours.length;
      seen.bar += Number(countAt(ofSeat(state.board, state.turn), BAR) > 0);
      seen.off += Number(ours.flat().some(({ to }) => to === OFF));
      seen.blocked += Number(ours.length === 0);
    }
  }
  const kinds = `${seen.bar} on the bar, ${seen.off} bearing off, ${seen.blocked} blocked`;
  return { checked: `${seen.plays} legal plays of ${count} positions (${kinds})`, faults };
}

/** Reads a play such as `bar/20*(2) 6/off`. A step here may take several dice. */
function stepsIn(play: string): Step[] {
  return play
    .trim()
    .split(' ')
    .flatMap((path) => {
      const [way = '', times = '1'] = path.split(/[()]/);
      const stops = way.replace('bar', `${BAR}`).replace('off', `${OFF}`).split('/');
      return range(Number(times)).flatMap((checker) =>
        stops.slice(1).map((stop, index) => ({
          from: parseInt(at(stops, index)),
          to: parseInt(stop),
          die: 0,
          hit: checker === 0 && stop.endsWith('*'),
        })),
      );
    });
}

/** Half are from random games, and half have scattered checkers. All get a fresh throw. */
function positions(count: number, random: Random): State[] {
  const states: State[] = [];
  while (states.length < count) {
    for (const { state } of randomMatch({ length: 1, cube: true }, random).slice(0, -1)) {
      for (const board of [state.board, scattered(random)]) {
        const [one, other] = [1 + random.below(6), 1 + random.below(6)];
        states.push({
          ...state,
          board,
          offer: null,
          dice: [Math.max(one, other), Math.min(one, other)],
        });
      }
    }
  }
  return states.slice(0, count);
}

/** Often with few checkers, all near home, where the rules have most of their corners. */
function scattered(random: Random): Board {
  const sides: [Record<number, number>, Record<number, number>] = [{}, {}];
  for (const seat of [0, 1]) {
    const [own, other] = [ofSeat(sides, seat), ofSeat(sides, opponentOf(seat))];
    const reach = pick([HOME, HOME + 2, BAR, BAR], random);
    const free = range(reach)
      .map((index) => index + 1)
      .filter((place) => !other[across(place)]);
    const places = range(1 + random.below(9)).map(() => pick([...free, BAR], random));
    for (let left = 1 + random.below(CHECKERS); left > 0; left--) {
      const place = pick(places, random);
      own[place] = (own[place] ?? 0) + 1;
    }
  }
  return [sideWith(sides[0]), sideWith(sides[1])];
}

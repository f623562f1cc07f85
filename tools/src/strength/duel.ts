import {
  backgammon,
  BAR,
  boardAfter,
  countAt,
  legalPlays,
  OFF,
  ofSeat,
  opponentOf,
  type Play,
  type State,
} from '@turnstone/backgammon';
import { at, range, sameJson, type Level } from '@turnstone/engine';
import { estimate } from '../arena/interval';
import { runEach } from '../gnubg/driver';
import { Match } from './match';

/** Its own best play with no lookahead and no noise, at 0–0 in a match to 1. */
const CHOOSE = `
import json
cube = gnubg.cubeinfo(1, -1, 1, 1, (0, 0), 0, 0)
glance = {'cubeful': 1, 'plies': 0, 'deterministic': 1, 'prune': 0, 'noise': 0.0}
plays = [gnubg.findbestmove(board, cube, glance, tuple(dice)) for board, dice in json.load(open('turns.json'))]
print('plays', json.dumps(plays))
`;

/** Each seed's dice are used twice, with the seats exchanged. */
export interface Pair {
  /** Our bot's seat is the index. */
  matches: Match[];
}

/** Plays one-point matches against GNU Backgammon side by side, since it is slow to start. */
export async function duel(level: Level, seeds: number[]): Promise<Pair[]> {
  const pairs = seeds.map((seed) => ({ matches: range(2).map(() => new Match(1, seed)) }));
  for (;;) {
    const waiting = pairs.flatMap(({ matches }) =>
      matches.filter((match, seat) => {
        while (match.toAct === seat) match.playBot(seat, level);
        return match.toAct !== undefined;
      }),
    );
    if (waiting.length === 0) return pairs;
    const plays = await askGnubg(waiting.map(({ state }) => state));
    for (const [index, match] of waiting.entries()) {
      const seat = match.state.turn;
      match.play({ view: backgammon.view(match.state, seat), seat, action: at(plays, index) });
    }
  }
}

async function askGnubg(states: State[]): Promise<Play[]> {
  const turns = states.map(({ board, turn, dice }) => [
    [opponentOf(turn), turn].map((seat) => ofSeat(board, seat).slice(1)),
    dice,
  ]);
  const files = { 'choose.py': CHOOSE, 'turns.json': JSON.stringify(turns) };
  const output = at(await runEach([['load python choose.py']], files), 0);
  const [, json] = /plays (\[.*)/.exec(output) ?? [];
  if (!json) throw new Error(`gnubg chose no plays:\n${output.slice(-2000)}`);
  return (JSON.parse(json) as number[][]).map((places, index) => playOf(at(states, index), places));
}

/** `places` has each step's start and end in turn. */
function playOf(state: State, places: number[]): Play {
  const { board, turn } = state;
  let after = board;
  for (let index = 0; places[index]; index += 2) {
    const [from, to] = [at(places, index), Math.max(at(places, index + 1), OFF)];
    const hit = to !== OFF && countAt(ofSeat(after, opponentOf(turn)), BAR - to) === 1;
    after = boardAfter(after, turn, [{ from, to, hit, die: from - to }]);
  }
  const play = legalPlays(state).find(({ steps }) =>
    sameJson(boardAfter(board, turn, steps), after),
  );
  if (!play) throw new Error(`gnubg's play ${places.join(' ')} is not one of ours`);
  return play;
}

export function describeDuel(level: Level, pairs: Pair[]): string {
  const wins = pairs.map(({ matches }) =>
    matches.map(({ state }, seat) => Number(ofSeat(state.score, seat) > 0)),
  );
  const { score, low, high } = estimate(wins);
  const [share, from, to] = [score, low, high].map((value) => (100 * value).toFixed(1));
  const count = wins.flat().filter(Boolean).length;
  return `${level} won ${count} of ${wins.flat().length}: ${share}% (95% interval ${from}–${to}).`;
}

import { at, mostAppealing, range, silentTable } from '@turnstone/engine';
import type { Game, Random, Seat, Typed } from '@turnstone/engine';
import type { Thought } from './thought';

const PLAYOUTS = 4;

/** Each seat's chance of winning from a true state, ties shared. */
export function winningChances(game: Game, state: object, { random }: Thought): number[] {
  const ends = range(PLAYOUTS).map(() => playOut(game, game.clone(state), random));
  const seats = Math.max(...ends.map((end) => end.length), game.players.min);
  return range(seats).map(
    (seat) => ends.reduce((sum, end) => sum + (end[seat] ?? 0), 0) / PLAYOUTS,
  );
}

/** Judges a played action on the seat's view alone. Nothing if no action is clearly better. */
export function judge(
  game: Game,
  view: object,
  seat: Seat,
  played: Typed,
  { random }: Thought,
): { better: Typed; cost: number } | undefined {
  const state = game.imagine(view, random);
  const better = mostAppealing(game, state, seat, random);
  const rate = game.appeal(state, seat);
  return rate(better) > rate(played) ? { better, cost: 0.05 } : undefined;
}

function playOut(game: Game, state: object, random: Random): number[] {
  const table = silentTable(random);
  while (game.toAct(state).length > 0) {
    const seat = at(game.toAct(state), 0);
    game.apply(state, seat, mostAppealing(game, state, seat, random), table);
  }
  const outcome = game.outcome(state);
  if (outcome?.kind !== 'ranked') return [];
  const winners = outcome.standings.filter(({ rank }) => rank === 1).length;
  return outcome.standings.map(({ rank }) => (rank === 1 ? 1 / winners : 0));
}

import { everyOptions, range, type Game, type Options } from '@turnstone/engine';
import { simulateGame } from './simulation';

/**
 * A small table for tests that play any game from end to end: two players or as few as it allows,
 * under the options that make it shortest.
 */
export function smallTable(game: Game): { players: number; options: Options } {
  const players = Math.min(Math.max(2, game.players.min), game.players.max);
  const seats = range(players).map(() => 'purposeful' as const);
  const lengthUnder = (options: Options) =>
    simulateGame(game, { seed: 1, seats, options }, () => undefined).decisions;
  const trials = everyOptions(game).map((options) => ({ options, length: lengthUnder(options) }));
  const { options } = trials.reduce((best, trial) => (trial.length < best.length ? trial : best));
  return { players, options };
}

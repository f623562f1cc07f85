import type { Scoring } from '@turnstone/contracts';
import { firstStep, seededRandom, type Game } from '@turnstone/engine';

/** What a game's scores count. Any summary tells, so this asks for that of a fresh deal. */
export function scoringOf(game: Game | undefined): Scoring {
  if (!game?.summary) return { unit: 'points', best: game?.best ?? 'highest' };
  const { state } = firstStep(game, game.players.min, seededRandom(0));
  const { unit, best } = game.summary(game.view(state, 'spectator'));
  return { unit, best };
}

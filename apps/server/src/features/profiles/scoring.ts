import type { Scoring } from '@turnstone/contracts';
import { seededRandom, silentTable, type Game } from '@turnstone/engine';

const POINTS: Scoring = { unit: 'points', best: 'highest' };

/** What a game's scores count. Any summary tells, so this asks for that of a fresh deal. */
export function scoringOf(game: Game | undefined): Scoring {
  if (!game?.summary) return POINTS;
  const state = game.setup(game.players.min, silentTable(seededRandom(0)));
  const { unit, best } = game.summary(game.view(state, 'spectator'));
  return { unit, best };
}

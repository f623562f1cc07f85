import { expert as backgammon } from '@turnstone/backgammon/expert';
import type { Expert, Game } from '@turnstone/engine';

// This is @turnstone/catalog/experts. Pages import the catalog, and must not carry these with it.
const experts = new Map<string, Expert>([['backgammon', backgammon]]);

/** A game of the catalog, with its `expert` if it has one. */
export function withExpert(game: Game): Game {
  const expert = experts.get(game.id);
  return expert ? { ...game, expert } : game;
}

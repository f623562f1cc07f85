import { conflict, invalid, isSameJson, type GameInfo } from '@turnstone/contracts';
import { everyOptions, range, sidesOf, type Game, type Options } from '@turnstone/engine';

/** The games that the site can run. Nothing else in the server knows which they are. */
export class Games {
  private infos?: GameInfo[];
  private withdrawn: readonly string[] = [];

  constructor(private readonly games: readonly Game[]) {}

  find(id: string): Game | undefined {
    return this.games.find((candidate) => candidate.id === id);
  }

  get(id: string): Game {
    const game = this.find(id);
    if (game) return game;
    const known = this.games.map((candidate) => candidate.id).join(', ');
    throw invalid('unknown-game', `there is no such game: choose one of ${known}`);
  }

  /** Like `get`, for something new: a table, a seek or an event. It asks no database. */
  offered(id: string): Game {
    const game = this.get(id);
    if (this.isOffered(id)) return game;
    throw conflict('game-not-offered', `this site does not offer ${id} at present`, { game: id });
  }

  isOffered(id: string): boolean {
    return !this.withdrawn.includes(id);
  }

  /** From now on, all games but these are offered. What has begun with them goes on. */
  offerAllBut(withdrawn: readonly string[]): void {
    this.withdrawn = withdrawn;
  }

  /** Every page asks, and finding a game's sides tries all its options. */
  list(): GameInfo[] {
    return (this.infos ??= this.games.map(infoOf));
  }
}

function infoOf(game: Game): GameInfo {
  const { id, players, clocks = [], options = [], best = 'highest' } = game;
  const sizes = range(players.max + 1).slice(players.min);
  const sidesUnder = (chosen?: Options) => sizes.map((size) => sidesOf(game, size, chosen));
  const sides = sidesUnder();
  const variants = game.sides ? everyOptions(game) : [];
  return {
    id,
    players,
    clocks: clocks.map((clock) => ({ kind: 'live', ...clock })),
    options: options.map((option) => ({ ...option, values: [...option.values] })),
    sides,
    otherSides: variants
      .map((chosen) => ({ options: chosen, sides: sidesUnder(chosen) }))
      .filter((variant) => !isSameJson(variant.sides, sides)),
    best,
  };
}

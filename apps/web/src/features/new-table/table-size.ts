import {
  isSameJson,
  type BotLevel,
  type GameInfo,
  type Options,
  type SeatRequest,
  type Sides,
} from '@turnstone/contracts';

type Sized = Pick<GameInfo, 'players'>;

export const isSolo = ({ players }: Sized) => players.max === 1;

/** The smallest table at which a player has company, or 1 if the game seats no more. */
export function fewestWithCompany({ players: { min, max } }: Sized): number {
  return Math.min(Math.max(min, 2), max);
}

/** Those with company, smallest first. */
export function tableSizes(game: Sized): number[] {
  const fewest = fewestWithCompany(game);
  return Array.from({ length: game.players.max - fewest + 1 }, (_, more) => fewest + more);
}

/** `options` has a value for each of the game's. */
export function sidesAt(game: GameInfo, players: number, options: Options): Sides {
  const { sides } = game.otherSides.find((variant) => isSameJson(variant.options, options)) ?? game;
  return sides[players - game.players.min] ?? [];
}

export function againstBots(players: number, level: BotLevel): SeatRequest[] {
  return ['me', ...Array<SeatRequest>(players - 1).fill(`bot:${level}`)];
}

import { rankBy, type Outcome } from '@turnstone/engine';
import { dragonOf, type Temperature } from './dragons';
import type { Player, Position } from './state';

export const BALANCE_BONUS = { minPlayers: 3, even: 20, extreme: 15 } as const;

const WARMTH: Record<Temperature, number> = { warm: 1, neutral: 0, cool: -1 };

export interface Score {
  /** The sum of the player's dragons. */
  points: number;
  /** Warm dragons minus cool ones. */
  balance: number;
  bonus: number;
  total: number;
}

export function pointsOf(player: Player): number {
  return player.dragons.reduce((sum, dragon) => sum + dragonOf(dragon).points, 0);
}

export function hasBalanceBonus({ players, variant }: Position): boolean {
  return players.length >= BALANCE_BONUS.minPlayers && variant?.balanceBonus !== false;
}

/** What each seat would score if the game ended now. */
export function scoresOf(position: Position): Score[] {
  const { players } = position;
  const balances = players.map(balanceOf);
  return players.map((player) => {
    const points = pointsOf(player);
    const balance = balanceOf(player);
    const bonus = hasBalanceBonus(position) ? bonusFor(balance, balances) : 0;
    return { points, balance, bonus, total: points + bonus };
  });
}

export function outcomeOf(position: Position): Outcome | undefined {
  if (position.ending === null) return undefined;
  if (position.ending === 'overrun') return { kind: 'everybody-lost' };
  const totals = scoresOf(position).map(({ total }) => total);
  return rankBy('highest', totals);
}

function balanceOf(player: Player): number {
  return player.dragons.reduce((sum, dragon) => sum + WARMTH[dragonOf(dragon).temperature], 0);
}

function bonusFor(balance: number, balances: readonly number[]): number {
  if (balance === 0) return BALANCE_BONUS.even;
  const extreme = balance === Math.max(0, ...balances) || balance === Math.min(0, ...balances);
  return extreme ? BALANCE_BONUS.extreme : 0;
}

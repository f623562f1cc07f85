import { at, type Seat } from '@turnstone/engine';
import { dragonOf, type DragonId } from './dragons';
import type { DomesticEffect } from './effects/effect';
import type { Player, Position } from './state';

export function playerAt(position: Position, seat: Seat): Player {
  return at(position.players, seat);
}

export function seatAfter(position: Position, seat: Seat): Seat {
  return (seat + 1) % position.players.length;
}

/** Every seat, starting at the leader. */
export function turnOrder({ players, leader }: Position): Seat[] {
  return players.map((_, offset) => (leader + offset) % players.length);
}

export function rivalsOf(position: Position, seat: Seat): Seat[] {
  return turnOrder(position).filter((other) => other !== seat);
}

/** A lasting effect follows its dragon when that changes hands, with nothing to keep in step. */
export function ownsEffect(player: Player, kind: DomesticEffect['kind']): boolean {
  return player.dragons.some((dragon) => hasEffect(dragon, kind));
}

/** Uses up a boon of this kind, if the player has one, and names the dragon that granted it. */
export function spendBoon(
  player: Player,
  kind: 'choose-next-draws' | 'skip-incubation',
): DragonId | undefined {
  const boon = player.boons.find((dragon) => hasEffect(dragon, kind));
  if (boon) player.boons = player.boons.filter((other) => other !== boon);
  return boon;
}

export function loseDragon(player: Player, dragon: DragonId): void {
  player.dragons = player.dragons.filter((other) => other !== dragon);
}

export function handOver(dragon: DragonId, from: Player, to: Player): void {
  loseDragon(from, dragon);
  to.dragons.push(dragon);
}

function hasEffect(dragon: DragonId, kind: DomesticEffect['kind']): boolean {
  return dragonOf(dragon).domestic.some((effect) => effect.kind === kind);
}

import type { Seat } from '@turnstone/engine';
import { fillEmptySlots } from '../deck';
import type { DragonId } from '../dragons';
import type { RuleContext } from '../events';
import { schedule, type RoundFrame } from '../frames';
import { send } from '../handlers';
import { hatchDomestically } from '../hatching';
import { claimOn, eggsOf, replaceCard } from '../hatching-ground';
import { playerAt, spendBoon, turnOrder } from '../players';
import { isEggComplete } from '../recipes';
import type { State } from '../state';

export function startHatchPhase(state: State, table: RuleContext): void {
  liftCompleteEggs(state, table);
  fillEmptySlots(state, table);

  // An incubator is oldest first, so the eggs that hatch come before those just lifted.
  const steps: RoundFrame[] = [];
  for (const seat of turnOrder(state)) {
    for (const { dragon, lifted, due } of playerAt(state, seat).incubator) {
      if (due === state.round) steps.push({ kind: 'hatch', seat, dragon });
      if (lifted === state.round) steps.push({ kind: 'incubate', seat, dragon });
    }
  }
  schedule(state.agenda, steps);
}

export function startFinalHatching(state: State): void {
  const steps = turnOrder(state).flatMap((seat) =>
    playerAt(state, seat).incubator.map(({ dragon }) => ({ kind: 'hatch', seat, dragon }) as const),
  );
  schedule(state.agenda, steps);
}

/** An egg lifted in this round starts its wait, unless its owner has a boon that spares it. */
export function incubate(state: State, seat: Seat, dragon: DragonId, table: RuleContext): void {
  if (spendBoon(playerAt(state, seat), 'skip-incubation')) {
    table.emit({ type: 'incubation-skipped', seat, dragon });
    hatchDomestically(state, seat, dragon, table);
  } else {
    table.emit({ type: 'incubation-started', seat, dragon, due: dueRound(state) });
  }
}

function liftCompleteEggs(state: State, table: RuleContext): void {
  for (const { slot, egg } of eggsOf(state)) {
    const claim = isEggComplete(egg) && claimOn(state, slot);
    if (!claim) continue;

    const { seat, handler } = claim;
    const { dragon } = egg;
    const colors = replaceCard(state, slot, { kind: 'empty' });
    playerAt(state, seat).incubator.push({ dragon, lifted: state.round, due: dueRound(state) });
    table.emit({ type: 'egg-lifted', seat, slot, dragon, colors });
    send(seat, handler, { at: 'incubator', dragon }, table);
  }
}

/** When the eggs lifted in this round hatch. */
function dueRound({ round, delay }: State): number {
  return round + 1 + delay;
}

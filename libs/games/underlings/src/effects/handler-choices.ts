import { at, type Seat } from '@turnstone/engine';
import type { ActionOf } from '../actions';
import type { ChoiceOf } from '../decision';
import type { RuleContext } from '../events';
import { handlersAt, placesOf, send, walk } from '../handlers';
import { claimOn, claimantOf, eggAt, eggsOf } from '../hatching-ground';
import { playerAt } from '../players';
import type { Handler, Place, State } from '../state';
import { chooseEgg } from './egg-choices';

export const seizeEgg: ChoiceOf<'seize-egg', 'choose-egg'> = {
  options(state, { seat }) {
    if (freeHandlers(state, seat).length === 0) return [];
    return eggsOf(state)
      .filter(({ slot }) => isRivalsEgg(state, seat, slot))
      .map(chooseEgg);
  },

  perform(state, { seat, dragon }, { slot }, table) {
    const rival = claimantOf(state, slot);
    if (rival === undefined) throw new RangeError(`Nobody has claimed slot ${slot}`);
    table.emit({ type: 'egg-seized', seat, rival, slot, dragon: eggAt(state, slot).dragon });
    state.decision = { kind: 'send-handler', seat, dragon, slot };
  },
};

export const sendHandler: ChoiceOf<'send-handler', 'choose-handler'> = {
  options: (state, { seat }) => chooseAmong(freeHandlers(state, seat)),

  perform(state, { seat, slot }, place, table) {
    dismiss(state, slot, { at: 'break-room' }, table);
    walk(seat, at(handlersAt(playerAt(state, seat), place), 0), { at: 'egg', slot }, table);
  },
};

export const loseHandler: ChoiceOf<'lose-handler', 'choose-handler'> = {
  options: (state, { seat }) => chooseAmong(playerAt(state, seat).handlers),

  perform(state, { seat }, place, table) {
    const player = playerAt(state, seat);
    const there = handlersAt(player, place);
    // Of two in one place, nobody would give up the one that may still move.
    const lost = there.find(({ mayMove }) => !mayMove) ?? at(there, 0);
    player.handlers = player.handlers.filter((handler) => handler !== lost);
    table.emit({ type: 'handler-lost', seat, handler: lost.id, from: lost.place });
  },
};

export function isRivalsEgg(state: State, seat: Seat, slot: number): boolean {
  const claimant = claimantOf(state, slot);
  return claimant !== undefined && claimant !== seat;
}

/** Sends away the handler on the egg in a slot, and says whether there was one. */
export function dismiss(state: State, slot: number, to: Place, table: RuleContext): boolean {
  const claim = claimOn(state, slot);
  if (claim) send(claim.seat, claim.handler, to, table);
  return claim !== undefined;
}

function freeHandlers(state: State, seat: Seat): Handler[] {
  return playerAt(state, seat).handlers.filter(({ place }) => place.at !== 'incubator');
}

function chooseAmong(handlers: readonly Handler[]): ActionOf<'choose-handler'>[] {
  return placesOf(handlers).map((place) => ({ type: 'choose-handler', ...place }));
}

import { at, range, type Seat } from '@turnstone/engine';
import type { ActionOf } from '../actions';
import { EVERY_COLOR, NO_COLOR, colorsOf, only, type ColorSet } from '../colors';
import type { ChoiceOf } from '../decision';
import type { RuleContext } from '../events';
import { schedule, type RoundFrame } from '../frames';
import { hatchWildIfDue } from '../hatching';
import { eggAt } from '../hatching-ground';
import { mixableBy } from '../mixing';
import { colorsIn } from '../pile';
import { ownsEffect, playerAt, turnOrder } from '../players';
import { acceptedBy } from '../recipes';
import type { Position, Space, State } from '../state';
import { tableSizeOf } from '../table-size';

type Placement = ActionOf<'place'>;

/** What a player has to place with. */
export interface Palette {
  stored: ColorSet;
  /** Those of `stored` that may stand for any colour. */
  jokers: ColorSet;
  mixable: ColorSet;
}

export function paletteOf(position: Position, seat: Seat): Palette {
  const player = playerAt(position, seat);
  const stored = colorsIn(player.elements);
  const hasJokers = ownsEffect(player, 'black-and-white-jokers');
  const jokers = hasJokers ? stored & (only('black') | only('white')) : NO_COLOR;
  return { stored, jokers, mixable: mixableBy(position, player) };
}

/** All turns are handed out now, so handlers gained or lost during the phase change nothing. */
export function startPlacePhase(state: State): void {
  const order = turnOrder(state);
  const turns: RoundFrame[] = [];
  for (const lap of range(tableSizeOf(state).maxHandlers)) {
    for (const seat of order) {
      if (lap < playerAt(state, seat).handlers.length) turns.push({ kind: 'place-turn', seat });
    }
  }
  schedule(state.agenda, turns);
}

export function startPlaceTurn(state: State, seat: Seat, table: RuleContext): void {
  const palette = paletteOf(state, seat);
  const canPlace =
    palette.stored !== NO_COLOR &&
    state.ground.some(
      (card) => card.kind === 'egg' && card.spaces.some((space) => canAddTo(space, palette)),
    );
  if (canPlace) state.decision = { kind: 'place', seat };
  else table.emit({ type: 'turn-skipped', seat });
}

/** How many placing turns a player has to come in this phase, after any that is under way. */
export function placingTurnsLeft(position: Position, seat: Seat): number {
  return position.agenda.filter((frame) => isPlacingTurnOf(seat, frame)).length;
}

export const place: ChoiceOf<'place', 'place' | 'pass'> = {
  options(state, { seat }) {
    const palette = paletteOf(state, seat);
    const actions: ActionOf<'place' | 'pass'>[] = [];
    state.ground.forEach((card, slot) => {
      if (card.kind !== 'egg') return;
      card.spaces.forEach((space, index) => {
        const accepted = acceptedBy(space, palette.mixable);
        if (canUse(palette, accepted)) addPlacements(actions, slot, index, accepted, palette);
      });
    });
    actions.push({ type: 'pass' });
    return actions;
  },

  perform(state, { seat }, action, table) {
    if (action.type === 'place') {
      placeElement(state, seat, action, table);
      return;
    }
    state.agenda = state.agenda.filter((frame) => !isPlacingTurnOf(seat, frame));
    table.emit({ type: 'passed', seat });
  },
};

export const placeMore: ChoiceOf<'place-more', 'place' | 'stop'> = {
  options(state, { seat, slot, space }) {
    const palette = paletteOf(state, seat);
    const accepted = acceptedBy(at(eggAt(state, slot).spaces, space), palette.mixable);
    const actions: ActionOf<'place' | 'stop'>[] = [];
    addPlacements(actions, slot, space, accepted, palette);
    actions.push({ type: 'stop' });
    return actions;
  },

  perform(state, { seat }, action, table) {
    if (action.type === 'place') placeElement(state, seat, action, table);
    else table.emit({ type: 'stopped', seat });
  },
};

function placeElement(state: State, seat: Seat, action: Placement, table: RuleContext): void {
  const { slot, space, color, as = color } = action;
  const { dragon, spaces } = eggAt(state, slot);
  const target = at(spaces, space);
  playerAt(state, seat).elements[color]--;
  target.elements.push({ color, as });
  table.emit({ type: 'element-placed', seat, slot, space, dragon, color, as });

  if (canAddTo(target, paletteOf(state, seat))) {
    state.decision = { kind: 'place-more', seat, slot, space };
  } else {
    hatchWildIfDue(state, slot, table);
  }
}

function canAddTo(space: Space, palette: Palette): boolean {
  return canUse(palette, acceptedBy(space, palette.mixable));
}

function canUse({ stored, jokers }: Palette, accepted: ColorSet): boolean {
  return (accepted & (jokers === NO_COLOR ? stored : EVERY_COLOR)) !== NO_COLOR;
}

function addPlacements(
  actions: Pick<Placement[], 'push'>,
  slot: number,
  space: number,
  accepted: ColorSet,
  { stored, jokers }: Palette,
): void {
  for (const color of colorsOf(accepted & stored)) {
    actions.push({ type: 'place', slot, space, color });
  }
  for (const color of colorsOf(jokers)) {
    for (const as of colorsOf(accepted & ~only(color))) {
      actions.push({ type: 'place', slot, space, color, as });
    }
  }
}

function isPlacingTurnOf(seat: Seat, frame: RoundFrame): boolean {
  return frame.kind === 'place-turn' && frame.seat === seat;
}

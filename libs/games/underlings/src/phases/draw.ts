import type { Seat } from '@turnstone/engine';
import { drawFromBag } from '../bag';
import { COLORS } from '../colors';
import type { ChoiceOf } from '../decision';
import { dragonOf, type DragonId } from '../dragons';
import type { EffectOf } from '../effects/effect';
import type { RuleContext } from '../events';
import { RING, colorAt } from '../field';
import { schedule, type DrawFrame } from '../frames';
import { findHandler } from '../handlers';
import { wildDragonWith } from '../hatching-ground';
import { sizeOf } from '../pile';
import { playerAt, spendBoon, turnOrder } from '../players';
import type { Handler, Place, State } from '../state';

export function startDrawPhase(state: State): void {
  for (const seat of turnOrder(state).toReversed()) schedule(state.agenda, drawsOf(state, seat));
}

export function makeDraw(state: State, frame: DrawFrame, table: RuleContext): void {
  const { seat } = frame;
  switch (frame.kind) {
    case 'handler-draw': {
      drawForHandler(state, seat, frame.handler, table);
      break;
    }
    case 'income-draw': {
      const { dragon } = frame;
      for (const { colors } of incomesOf(dragon)) {
        drawFromBag(state, seat, colors, { at: 'dragon', dragon }, table);
      }
      break;
    }
    case 'chosen-draw': {
      drawByChoice(state, seat, frame.dragon, table);
      break;
    }
    case 'skipped-draw': {
      table.emit({ type: 'draw-skipped', seat, dragon: frame.dragon });
      break;
    }
  }
}

export const draw: ChoiceOf<'draw', 'take' | 'draw-random'> = {
  options: (_, { color }) => [{ type: 'take', color }, { type: 'draw-random' }],

  perform(state, { seat, handler }, action, table) {
    const colors = action.type === 'take' ? [action.color] : COLORS;
    drawFromBag(state, seat, colors, placeOf(state, seat, handler), table);
  },
};

/** The Field first, then incomes, and then every other handler. */
function drawsOf(state: State, seat: Seat): DrawFrame[] {
  const player = playerAt(state, seat);
  const forHandler = ({ id }: Handler): DrawFrame => ({ kind: 'handler-draw', seat, handler: id });
  const inField = player.handlers.filter(({ place }) => colorAt(place)).sort(inFieldOrder);
  const elsewhere = player.handlers.filter(({ place }) => !colorAt(place));
  const paying = player.dragons.filter((dragon) => incomesOf(dragon).length > 0);
  const draws = [
    ...inField.map(forHandler),
    ...paying.map((dragon): DrawFrame => ({ kind: 'income-draw', seat, dragon })),
    ...elsewhere.map(forHandler),
  ];

  const boon = spendBoon(player, 'choose-next-draws');
  if (boon) draws.fill({ kind: 'chosen-draw', seat, dragon: boon });
  const famine = wildDragonWith(state, 'famine');
  return famine ? draws.with(-1, { kind: 'skipped-draw', seat, dragon: famine }) : draws;
}

function inFieldOrder(one: Handler, other: Handler): number {
  const rank = ({ place }: Handler) => (place.at === 'ring' ? place.index : RING.length);
  return rank(one) - rank(other);
}

function incomesOf(dragon: DragonId): EffectOf<'income'>[] {
  return dragonOf(dragon).domestic.filter((effect) => effect.kind === 'income');
}

/** There is a choice only if the bag has the place's colour, and some other too. */
function drawForHandler(state: State, seat: Seat, handler: number, table: RuleContext): void {
  const place = placeOf(state, seat, handler);
  const color = colorAt(place);
  if (color && state.bag[color] > 0 && state.bag[color] < sizeOf(state.bag)) {
    state.decision = { kind: 'draw', seat, handler, color };
  } else {
    drawFromBag(state, seat, COLORS, place, table);
  }
}

function drawByChoice(state: State, seat: Seat, dragon: DragonId, table: RuleContext): void {
  if (sizeOf(state.bag) > 0)
    state.decision = { kind: 'collect', seat, dragon, colors: [...COLORS] };
  else table.emit({ type: 'nothing-drawn', seat, source: { at: 'dragon', dragon } });
}

function placeOf(state: State, seat: Seat, handler: number): Place {
  return findHandler(playerAt(state, seat), ({ id }) => id === handler).place;
}

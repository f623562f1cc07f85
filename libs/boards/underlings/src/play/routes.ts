import { at } from '@turnstone/engine';
import { claimantOf, ownsEffect } from '@turnstone/underlings';
import type { Action, Decision, DragonId, View } from '@turnstone/underlings';
import { isAboutEgg } from './offers';
import { spotOf, spots, type Spot } from './spots';

/** What a click does, in a word. */
export type Verb =
  | 'take'
  | 'draw'
  | 'go'
  | 'claim'
  | 'stay'
  | 'advance'
  | 'rest'
  | 'place'
  | 'remove'
  | 'choose'
  | 'open';

type Click = readonly [spot: Spot, verb: Verb];

/** One series of clicks that means an action. */
export interface Route {
  action: Action;
  clicks: Click[];
  /** Whether it puts an element on an egg that is not the player's own. */
  guarded: boolean;
}

/** `docked` are those of `actions` that the dock has a button for. */
export function routesFor(
  view: View,
  actions: readonly Action[],
  docked: readonly Action[],
): Route[] {
  const { decision } = view;
  if (!decision) return [];
  return actions.flatMap((action) => {
    const ways = waysToClick(view, decision, action);
    if (docked.includes(action) || isAboutEgg(action)) {
      ways.push([[spots.offer(action), verbOf(action)]]);
    }
    const guarded = action.type === 'place' && claimantOf(view, action.slot) !== decision.seat;
    return ways.map((clicks) => ({ action, clicks, guarded }));
  });
}

/** The word on an action's own button. */
export function verbOf(action: Action): Verb {
  switch (action.type) {
    case 'take':
    case 'claim':
    case 'rest':
    case 'place':
      return action.type;
    case 'draw-random':
      return 'draw';
    case 'stay':
      return action.at === 'ring' ? 'advance' : 'stay';
    default:
      return 'choose';
  }
}

/** An egg's sheet hides the other eggs, so no click in it may lead to one of their spaces. */
export function onlyOn({ ground }: View, egg: DragonId, legal: readonly Action[]): Action[] {
  const slot = ground.findIndex((card) => card.kind === 'egg' && card.dragon === egg);
  return legal.filter((action) => !('space' in action) || action.slot === slot);
}

/** The ways to play an action on the pieces themselves. */
function waysToClick(view: View, decision: Decision, action: Action): Click[][] {
  const { seat } = decision;
  const player = at(view.players, seat);

  switch (action.type) {
    case 'take': {
      const drawing = player.handlers.filter(
        ({ id }) => 'handler' in decision && id === decision.handler,
      );
      const sources = [
        ...drawing.map(({ place }) => spotOf(seat, place)),
        spots.supply(action.color),
      ];
      return sources.map((source) => [[source, 'take']]);
    }
    case 'draw-random':
      return [[[spots.bag, 'draw']]];
    case 'enter-tower':
      return [[[spots.tower, 'go']]];
    case 'enter-ring':
      return [[[spots.ring(action.index), 'go']]];
    case 'stay': {
      // Where another handler may join it, a click on its space means that.
      const shared = ownsEffect(player, 'share-field-space');
      return action.at === 'ring' && !shared ? [[[spots.ring(action.index), 'advance']]] : [];
    }
    case 'place': {
      const guise: Click = [spots.color(action.as ?? action.color), 'choose'];
      return eitherOrder(
        [spots.space(action.slot, action.space), 'place'],
        [spots.stored(seat, action.color), 'place'],
      ).map((clicks) => [...clicks, guise]);
    }
    case 'remove': {
      const space: Click = [spots.space(action.slot, action.space), 'remove'];
      return [[space, [spots.color(action.color), 'remove']]];
    }
    case 'pass':
    case 'stop':
      return [[[spots.decline, 'choose']]];
    case 'choose-dragon':
      return [[[spots.dragon(action.dragon), 'choose']]];
    case 'claim':
    case 'rest':
    case 'choose-egg':
    case 'choose-handler':
    case 'choose-rival':
      return [];
  }
}

function eitherOrder(one: Click, other: Click): Click[][] {
  return [
    [one, other],
    [other, one],
  ];
}

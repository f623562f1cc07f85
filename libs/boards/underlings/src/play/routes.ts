import { at } from '@turnstone/engine';
import { clockwiseFrom } from '@turnstone/underlings';
import type { Action, Decision, DragonId, View } from '@turnstone/underlings';
import { spotOf, spots, type Spot } from './spots';

/** What a click does, in a word. */
export type Verb =
  | 'take'
  | 'draw'
  | 'go'
  | 'claim'
  | 'move'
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
}

export function routesFor(view: View, legal: readonly Action[]): Route[] {
  const { decision } = view;
  if (!decision) return [];
  return legal.flatMap((action) =>
    waysToClick(view, decision, action).map((clicks) => ({ action, clicks })),
  );
}

/** An egg's sheet hides the other eggs, so no click in it may lead to one of their spaces. */
export function onlyOn({ ground }: View, egg: DragonId, legal: readonly Action[]): Action[] {
  const slot = ground.findIndex((card) => card.kind === 'egg' && card.dragon === egg);
  return legal.filter((action) => !('space' in action) || action.slot === slot);
}

function waysToClick(view: View, decision: Decision, action: Action): Click[][] {
  const { seat } = decision;
  const { handlers } = at(view.players, seat);
  const readyRoom = spotOf(seat, { at: 'ready-room' });

  switch (action.type) {
    case 'take': {
      const drawing = handlers.filter(({ id }) => 'handler' in decision && id === decision.handler);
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
    case 'claim':
      return [[[spots.slot(action.slot), 'claim']]];
    case 'enter-ring': {
      // Where a handler may share the space, the first click picks up the one that is there.
      const space = spots.ring(action.index);
      const shared = handlers.some(
        ({ place, mayMove }) => mayMove && spotOf(seat, place) === space,
      );
      const enter: Click = [space, 'go'];
      return [shared ? [[space, 'move'], enter] : [enter]];
    }
    case 'stay': {
      if (action.at === 'ready-room') return [[[readyRoom, 'stay']]];
      const here = spotOf(seat, action);
      const onwards: Click =
        action.at === 'ring'
          ? [spots.ring(clockwiseFrom(action.index)), 'advance']
          : [here, 'stay'];
      return [[[here, 'move'], onwards]];
    }
    case 'rest':
      return eitherOrder(
        [spotOf(seat, action), 'move'],
        [spotOf(seat, { at: 'break-room' }), 'rest'],
      );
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
    case 'choose-egg':
      return [[[spots.slot(action.slot), 'choose']]];
    case 'choose-handler':
      return [[[spotOf(seat, action), 'choose']]];
    case 'choose-rival':
      return [[[spots.player(action.seat), 'choose']]];
    case 'choose-dragon':
      return [[[spots.dragon(action.dragon), 'choose']]];
  }
}

function eitherOrder(one: Click, other: Click): Click[][] {
  return [
    [one, other],
    [other, one],
  ];
}

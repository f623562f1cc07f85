import { at, seededRandom, silentTable, type Seat } from '@turnstone/engine';
import { preview, rules } from '@turnstone/underlings';
import type { Action, Event, Preview, View } from '@turnstone/underlings';

export function legalActions(view: View, seat: Seat): Action[] {
  // What is legal never depends on the hidden cards, so any deal will do.
  return rules.actions(rules.imagine(view, seededRandom(0)), seat);
}

/** What an action is sure to lead to. Nothing is, once the game is over. */
export function previewOf(view: View, action: Action): Preview {
  if (!view.decision) return { events: [], until: 'end', everybodyLoses: 'no' };
  return preview(view, view.decision.seat, action);
}

/** Whether the same player will next be asked to carry on with the same egg or cards. */
export function carriesOn(view: View, seat: Seat, action: Action): boolean {
  const random = seededRandom(0);
  const state = rules.imagine(view, random);
  rules.apply(state, seat, action, silentTable(random));
  const next = state.decision;
  if (next?.kind === 'remove-elements') return next.slot !== null;
  return next?.kind === 'place-more' || (next?.kind === 'reorder-deck' && next.depth > 0);
}

/**
 * The part of a preview that is the action's own doing: up to where the game moves on to another
 * turn or phase. It is empty unless the action sets off a wild hatching.
 */
export function wildChainOf({ events }: Preview): Event[] {
  const movesOn = events.findIndex(
    ({ type }) => type === 'phase-started' || type === 'turn-skipped',
  );
  const chain = movesOn < 0 ? events : events.slice(0, movesOn);
  return chain.some(({ type }) => type === 'hatched-wild') ? chain : [];
}

/** Moves the piece that the player moved. What follows from it waits for the server, and motion. */
export function foresee(view: View, action: Action): View {
  const [event] = previewOf(view, action).events;
  if (!event || !('seat' in event)) return view;
  const next = structuredClone(view);
  const { elements, handlers } = at(next.players, event.seat);
  const spaceAt = ({ slot, space }: { slot: number; space: number }) => {
    const card = at(next.ground, slot);
    return card.kind === 'egg' ? at(card.spaces, space).elements : [];
  };

  switch (event.type) {
    case 'element-drawn':
      next.bag[event.color]--;
      elements[event.color]++;
      return next;
    case 'element-placed':
      elements[event.color]--;
      spaceAt(event).push({ color: event.color, as: event.as });
      return next;
    case 'handler-moved':
    case 'handler-stayed':
      for (const handler of handlers.filter(({ id }) => id === event.handler)) {
        handler.place = 'to' in event ? event.to : event.place;
        handler.mayMove = false;
      }
      return next;
    default:
      return view;
  }
}

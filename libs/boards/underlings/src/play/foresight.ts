import { at } from '@turnstone/engine';
import { decisionAfter, openingOf, preview } from '@turnstone/underlings';
import type { Action, Event, Preview, View } from '@turnstone/underlings';

/** The events that an action is sure to begin with. There are none once the game is over. */
export function firstEventsOf(view: View, action: Action): Event[] {
  return view.decision ? openingOf(view, view.decision.seat, action).events : [];
}

/** Whether the same player will next be asked to carry on with the same egg or cards. */
export function carriesOn(view: View, action: Action): boolean {
  const next = decisionAfter(view, action);
  if (next?.kind === 'remove-elements') return next.slot !== null;
  return next?.kind === 'place-more' || (next?.kind === 'reorder-deck' && next.depth > 0);
}

/** What a player is shown before an action is sent, if it could hatch an egg wild or lose the game. */
export function warningOf(view: View, action: Action): Preview | undefined {
  if (!view.decision) return undefined;
  const foreseen = preview(view, view.decision.seat, action);
  const { certain, possible, everybodyLoses } = foreseen;
  return certain.length + possible.length > 0 || everybodyLoses === 'maybe' ? foreseen : undefined;
}

/** Moves the piece that the player moved. What follows from it waits for the server, and motion. */
export function foresee(view: View, action: Action): View {
  const [event] = firstEventsOf(view, action);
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

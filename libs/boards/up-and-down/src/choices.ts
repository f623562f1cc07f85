import { seededRandom, silentTable } from '@turnstone/engine';
import {
  rankDistance,
  rules,
  type Action,
  type Card,
  type Play,
  type State,
  type View,
} from '@turnstone/up-and-down';

/** Nothing here depends on the hidden cards, so any guess at them will do. */
const guess = (view: View): State => rules.imagine(view, seededRandom(0));

/** What the rules let the viewer do. */
export function legalActions(view: View): Action[] {
  return view.seat === null ? [] : rules.actions(guess(view), view.seat);
}

export function playsOf(card: Card, actions: Action[]): Play[] {
  return actions.filter((action) => action.type === 'play').filter((play) => play.card === card);
}

/** For a card that fits nowhere: the play that its owner most likely had in mind. */
export function nearestMiss(card: Card, { piles: [first, second] }: View): Play {
  const miss = (top: Card) => Math.abs(rankDistance(card, top) - 2);
  return { type: 'play', card, pile: miss(second) < miss(first) ? 1 : 0 };
}

/** Cards that come from the stack are counted but left out of `hand`, so they show face down. */
export function foresee(view: View, action: Action): View {
  const { seat } = view;
  if (seat === null) return view;
  const state = guess(view);
  const isTheirTurn = rules.toAct(state).includes(seat);
  if (!isTheirTurn || rules.refusal(state, seat, action)) return view;

  rules.apply(state, seat, action, silentTable(seededRandom(0)));
  const after = rules.view(state, seat);
  const known = action.type === 'mix' ? [] : view.hand;
  return { ...after, hand: after.hand.filter((card) => known.includes(card)) };
}

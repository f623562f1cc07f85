import {
  eventsFor,
  giveOrder,
  nextStep,
  orderedAction,
  reviewOrders,
  seededRandom,
  shuffle,
} from '@turnstone/engine';
import { readCards, sortCards } from '../src';

export const play = (card: unknown) => ({ type: 'play', card });
export const ahead = (card: unknown) => ({ type: 'play-ahead', card });

export const handsOf = (hands: string[]) => hands.map((hand) => sortCards(readCards(hand)));

/** Each seat holds a whole suit, in the order given. */
export const wholeSuits = (suits: string) =>
  [...suits].map((suit) => '2 3 4 5 6 7 8 9 10 J Q K A '.replaceAll(' ', `${suit} `));

/** Moves cards at random among `places`, which keep their sizes. */
export function redeal(places, random) {
  const cards = shuffle(places.flat(), random);
  return places.map((place) => sortCards(cards.splice(0, place.length)));
}

/** A position of a trick-taking game, to be played through the game's public interface. */
export function situation(game, state, step = { announcements: [], revealed: false }) {
  const [turn] = game.toAct(state);
  const attempt = (proposal, seat = turn) => nextStep(game, state, seat, proposal, seededRandom(1));
  const self = {
    state,
    revealed: step.revealed,
    outcome: game.outcome(state),
    heardBy: (viewer) => eventsFor(step.announcements, viewer),
    view: (viewer: number | 'spectator' = 'spectator') => game.view(state, viewer),
    actions: (seat = turn) => game.actions(state, seat),
    /** The cards that the seat to act may choose from. */
    allowed: () =>
      self
        .actions()
        .map(({ card }) => card)
        .join(' '),
    refusal: (proposal, seat?) => attempt(proposal, seat).refusal,
    after(proposal, seat?) {
      const next = attempt(proposal, seat);
      if (next.refusal) throw new Error(next.refusal.message);
      return situation(game, next.state, next);
    },
    playing: (cards: string) => readCards(cards).reduce((now, card) => now.after(play(card)), self),
    /** Gives an order, lets the others play `cards`, and tells what has come of it. */
    ordering(seat, order, cards = '') {
      const given = giveOrder(game, state, seat, [], order);
      if (given.refusal) return { refused: given.refusal.code };
      let { orders } = given;
      let now = self;
      for (const action of readCards(cards).map(play)) {
        const [before, [mover]] = [now.state, game.toAct(now.state)];
        now = now.after(action);
        const move = { before, seat: mover, action, after: now.state };
        const review = reviewOrders(game, move, seat, orders);
        if (review.stopped.length > 0) return { stopped: review.stopped[0].reason };
        orders = review.orders;
      }
      const call = orderedAction(game, now.state, seat, orders);
      return call ? { plays: call.action.card, left: call.orders } : { left: orders };
    },
  };
  return self;
}

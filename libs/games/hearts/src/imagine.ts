import {
  cardOf,
  cluesFromTricks,
  dealerOf,
  openTableOf,
  playedBy,
  sortCards,
  unplayedCards,
  type Card,
  type Clue,
} from '@turnstone/cards';
import { at, range, shuffle, type Random, type Seat } from '@turnstone/engine';
import { isBroken } from './actions';
import { isHeart, isPenalty, TWO_OF_CLUBS } from './cards';
import { limits } from './limits';
import { giverTo, receiverOf } from './passing';
import type { State } from './state';
import type { View } from './view';

/** All that the viewer knows for certain of each seat's hand, once the cards have been passed. */
export function cluesOf(view: View): Required<Clue>[] {
  const unplayed = unplayedCards(view);
  const first = view.tricks[0] ?? view.trick;
  const receiver = view.seat === null ? null : receiverOf(view.seat, view.direction);

  const clues = cluesFromTricks(view, (lead, before) => isHeart(lead) && !isBroken(before));
  return clues.map((clue, seat) => {
    const opening = cardOf(first, seat, limits.seats);
    const known = [
      ...clue.holds,
      ...(seat === receiver ? view.passed : []),
      ...(seat === first.leader ? [TWO_OF_CLUBS] : []),
    ];
    return {
      ...clue,
      holds: unplayed.filter((card) => known.includes(card)),
      // Only somebody with nothing else may play a penalty card on the first trick.
      lacks: opening && isPenalty(opening) ? unplayed.filter((card) => !isPenalty(card)) : [],
    };
  });
}

export function imagine(view: View, random: Random): State {
  const { options, phase } = view;
  const hidden = phase === 'passing' ? whilePassing(view, random) : whilePlaying(view, random);
  return { ...openTableOf(view), options, phase, ...hidden };
}

type Hidden = Pick<State, 'hands' | 'passed'>;

function whilePassing(view: View, random: Random): Hidden {
  const own = (seat: Seat, cards: readonly Card[]) => (seat === view.seat ? cards : []);
  const clues = [
    ...view.handSizes.map((size, seat) => ({ size, holds: own(seat, view.hand) })),
    ...view.handSizes.map((size, seat) => ({
      size: limits.hand - size,
      holds: own(seat, view.passed),
    })),
  ];
  const heaps = dealerOf(unplayedCards(view), clues)(random).map(sortCards);
  return { hands: heaps.slice(0, limits.seats), passed: heaps.slice(limits.seats) };
}

function whilePlaying(view: View, random: Random): Hidden {
  const { seat: viewer, direction } = view;
  const hands = dealerOf(unplayedCards(view), cluesOf(view))(random).map(sortCards);
  const passed = range(limits.seats).map((seat) => {
    if (seat === viewer || direction === 'none') return view.passed;
    if (viewer !== null && seat === giverTo(viewer, direction)) return view.received;
    const receiver = receiverOf(seat, direction);
    const cards = [...at(hands, receiver), ...playedBy(view, receiver, limits.seats)];
    return sortCards(shuffle(cards, random).slice(0, limits.pass));
  });
  return { hands, passed };
}

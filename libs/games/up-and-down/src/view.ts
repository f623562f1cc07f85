import { deckWithout } from '@turnstone/cards';
import { at, shuffle, type Random, type Seat, type Viewer } from '@turnstone/engine';
import type { Card } from './cards';
import { mapPair, topCards, type Pair, type State } from './state';

export interface Counts {
  handCount: number;
  stackCount: number;
}

export interface View extends Pick<State, 'turn' | 'passes' | 'idleTurns' | 'ending'> {
  /** The viewer's own seat, which a spectator doesn't have. */
  seat: Seat | null;
  /** Empty for a spectator. */
  hand: Card[];
  /** The two top cards. */
  piles: Pair<Card>;
  /** What lies under each top card, bottom first. Everybody saw these cards face up. */
  buried: Pair<Card[]>;
  players: Pair<Counts>;
}

export function view(state: State, viewer: Viewer): View {
  const seat = viewer === 'spectator' ? null : viewer;
  return {
    seat,
    hand: seat === null ? [] : [...at(state.players, seat).hand],
    piles: topCards(state),
    buried: mapPair(state.piles, (pile) => pile.slice(0, -1)),
    players: mapPair(state.players, ({ hand, stack }) => ({
      handCount: hand.length,
      stackCount: stack.length,
    })),
    turn: state.turn,
    passes: state.passes,
    idleTurns: state.idleTurns,
    ending: state.ending,
  };
}

export function imagine(known: View, random: Random): State {
  const piles = mapPair(known.buried, (buried, pile) => [...buried, known.piles[pile]]);
  const unseen = shuffle(deckWithout([known.hand, ...piles]), random);
  return {
    players: mapPair(known.players, ({ handCount, stackCount }, seat) => ({
      hand: seat === known.seat ? [...known.hand] : unseen.splice(0, handCount),
      stack: unseen.splice(0, stackCount),
    })),
    piles,
    turn: known.turn,
    passes: known.passes,
    idleTurns: known.idleTurns,
    ending: known.ending,
  };
}

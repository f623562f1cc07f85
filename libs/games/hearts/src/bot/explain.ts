import { beats, bestCard, strengthOf, takerOf, unplayedCards } from '@turnstone/cards';
import type { Card } from '@turnstone/cards';
import type { Seat } from '@turnstone/engine';
import type { Action } from '../actions';
import { isHeart, isPenalty, JACK_OF_DIAMONDS, QUEEN_OF_SPADES } from '../cards';
import { limits } from '../limits';
import { cardsTaken } from '../scoring';
import type { View } from '../view';

/** Why an action was worse than another. Each comment says what the played action does. */
export type Explanation =
  /** Wins, or may win, a trick with the queen in it, when `card` would not. */
  | { code: 'takes-queen'; params: { card: Card } }
  /** Wins, or may win, a trick with `count` hearts in it, when `card` would not. */
  | { code: 'takes-hearts'; params: { card: Card; count: number } }
  /** Plays a higher spade, `card`, while a later seat may hold the queen. */
  | { code: 'risks-queen'; params: { card: Card } }
  /** Keeps `card`, the queen or a spade that may catch her, with a safe chance to be rid of it. */
  | { code: 'keeps-danger'; params: { card: Card } }
  /** Keeps the high `card`, with a safe chance to be rid of it. */
  | { code: 'keeps-high-card'; params: { card: Card } }
  /** Passes `card`, a spade that guards against the queen. */
  | { code: 'passes-guard'; params: { card: Card } }
  /** Leads `card`, which is the queen. */
  | { code: 'leads-queen'; params: { card: Card } }
  /** Leads `card`, which nobody can beat. */
  | { code: 'leads-winner'; params: { card: Card } }
  /** Leaves a trick with points to the only rival who has any, when `card` would beat theirs. */
  | { code: 'allows-moon'; params: { card: Card } }
  /** Plays under `card`, though the player has all the points so far. */
  | { code: 'gives-up-moon'; params: { card: Card } }
  /** Leaves the jack of diamonds in a trick, when `card` would beat the best there. */
  | { code: 'misses-jack'; params: { card: Card } };

/** With this many hearts and nobody else scoring, a seat is plainly on the way to the moon. */
const MOON_IN_SIGHT = 4;
/** The strength of a ten. */
const HIGH = 10;

export function explain(
  view: View,
  seat: Seat,
  { type, card: played }: Action,
  { card: better }: Action,
): Explanation | undefined {
  if (type === 'pass') return keptDanger(view, played, better) ?? badPass(played, better);
  if (view.trick.cards.length === 0) {
    return riskedQueen(view, played, better) ?? badLead(view, seat, played, better);
  }

  const best = bestCard(view.trick, null);
  const [wins, wouldWin] = [beats(played, best, null), beats(better, best, null)];
  if (wouldWin && !wins) return missedTrick(view, seat, better) ?? keptIfLast(view, played, better);
  if (!wins) return keptDanger(view, played, better) ?? keptHighCard(played, better);
  return (
    (wouldWin ? undefined : takenPoints(view, played, better)) ??
    riskedQueen(view, played, better) ??
    keptIfLast(view, played, better)
  );
}

function takenPoints({ trick }: View, played: Card, card: Card): Explanation | undefined {
  const cards = [...trick.cards, played];
  if (cards.includes(QUEEN_OF_SPADES)) return { code: 'takes-queen', params: { card } };
  const count = cards.filter(isHeart).length;
  return count > 0 ? { code: 'takes-hearts', params: { card, count } } : undefined;
}

function missedTrick(view: View, seat: Seat, card: Card): Explanation | undefined {
  const { trick, options } = view;
  if (options.jackOfDiamonds && [...trick.cards, card].includes(JACK_OF_DIAMONDS)) {
    return { code: 'misses-jack', params: { card } };
  }
  if (![...trick.cards, card].some(isPenalty)) return undefined;
  const shooter = shooterIn(view);
  if (shooter === seat) return { code: 'gives-up-moon', params: { card } };
  const isShootersTrick = shooter === takerOf(trick, null, limits.seats);
  return isShootersTrick ? { code: 'allows-moon', params: { card } } : undefined;
}

function badLead(view: View, seat: Seat, played: Card, better: Card): Explanation | undefined {
  if (played === QUEEN_OF_SPADES) return { code: 'leads-queen', params: { card: played } };
  const isWinner = (card: Card) => !outside(view).some((other) => beats(other, card, null));
  if (isWinner(played) === isWinner(better)) return undefined;
  if (isWinner(played)) return { code: 'leads-winner', params: { card: played } };
  return shooterIn(view) === seat ? { code: 'gives-up-moon', params: { card: better } } : undefined;
}

function badPass(played: Card, better: Card): Explanation | undefined {
  const isGuard = (card: Card) => beats(QUEEN_OF_SPADES, card, null);
  if (isGuard(played) && !isGuard(better))
    return { code: 'passes-guard', params: { card: played } };
  return keptHighCard(played, better);
}

function riskedQueen(view: View, card: Card, better: Card): Explanation | undefined {
  const isExposed = !isLastToPlay(view) && outside(view).includes(QUEEN_OF_SPADES);
  const isRisk = isExposed && catchesQueen(card) && !catchesQueen(better);
  return isRisk ? { code: 'risks-queen', params: { card } } : undefined;
}

/** The last seat may safely win a trick that holds no points. */
function keptIfLast(view: View, played: Card, better: Card): Explanation | undefined {
  if (!isLastToPlay(view) || [...view.trick.cards, better].some(isPenalty)) return undefined;
  return keptDanger(view, played, better) ?? keptHighCard(played, better);
}

function keptDanger(view: View, played: Card, card: Card): Explanation | undefined {
  const isQueenToCome = view.phase === 'passing' || outside(view).includes(QUEEN_OF_SPADES);
  const isDanger = (one: Card) => one === QUEEN_OF_SPADES || (isQueenToCome && catchesQueen(one));
  const isKept = card === QUEEN_OF_SPADES || (isDanger(card) && !isDanger(played));
  return isKept ? { code: 'keeps-danger', params: { card } } : undefined;
}

function keptHighCard(played: Card, card: Card): Explanation | undefined {
  const isKept = strengthOf(card) >= HIGH && strengthOf(card) > strengthOf(played);
  return isKept ? { code: 'keeps-high-card', params: { card } } : undefined;
}

function catchesQueen(card: Card): boolean {
  return beats(card, QUEEN_OF_SPADES, null);
}

function isLastToPlay({ trick }: View): boolean {
  return trick.cards.length === limits.seats - 1;
}

/** The cards that the other seats still hold. */
function outside(view: View): Card[] {
  return unplayedCards(view).filter((card) => !view.hand.includes(card));
}

function shooterIn(view: View): Seat | undefined {
  const penalties = cardsTaken(view).map((cards) => cards.filter(isPenalty).length);
  const most = Math.max(...penalties);
  const isAlone = penalties.filter((count) => count > 0).length === 1;
  return isAlone && most >= MOON_IN_SIGHT ? penalties.indexOf(most) : undefined;
}

import { at, seededRandom, type Seat } from '@turnstone/engine';
import type { Action, Play } from './actions';
import { cardsShared, countShared, neighboursOf, union, without } from './appeal/card-set';
import { outlookOf, type Outlook } from './appeal/outlook';
import type { Card } from './cards';
import { imagine, type View } from './view';

/** Why an action was worse than another. Each comment says what the played action does. */
export type Explanation =
  /** Covers one of the last `count` cards that `card` fits on. */
  | { code: 'buries-chance'; params: { card: Card; count: number } }
  /** Keeps `card`, which fits on only `count` of the cards still in play. */
  | { code: 'keeps-awkward-card'; params: { card: Card; count: number } }
  /** Leaves `count` unseen cards that fit, where the better action leaves `fewer`. */
  | { code: 'opens-piles'; params: { count: number; fewer: number } }
  /** Leaves no pile for `card`, which could have been played next. */
  | { code: 'no-follow-up'; params: { card: Card } }
  /** Plays nothing, though `card` fits. */
  | { code: 'misses-play'; params: { card: Card } }
  /** Puts a hand of `count` cards back. */
  | { code: 'undoes-draws'; params: { count: number } }
  /** Puts off a draw, with `count` cards in the stack. */
  | { code: 'puts-off-drawing'; params: { count: number } };

/** A card that fits on no more than this many is in danger of being left over. */
const FEW_CHANCES = 3;

export function explain(
  view: View,
  seat: Seat,
  played: Action,
  better: Action,
): Explanation | undefined {
  // An outlook holds only what the seat knows, however the rest is dealt.
  const outlook = outlookOf(imagine(view, seededRandom(0)), seat);
  const { handCount, stackCount } = outlook.own;
  if (better.type === 'play' && played.type !== 'play') {
    const { card } = better;
    return awkwardCard(outlook, card, FEW_CHANCES + 1) ?? { code: 'misses-play', params: { card } };
  }
  if (played.type === 'mix') return { code: 'undoes-draws', params: { count: handCount } };
  if (played.type !== 'play') return undefined;

  const harm = buriedChance(outlook, played, better);
  if (better.type === 'draw') {
    return harm ?? { code: 'puts-off-drawing', params: { count: stackCount } };
  }
  if (better.type !== 'play') return harm;
  return (
    harm ??
    awkwardCard(outlook, better.card, chancesOf(outlook, played.card)) ??
    openedPiles(outlook, played, better) ??
    lostFollowUp(outlook, played, better)
  );
}

/** How many of the cards that aren't buried a card fits on. */
function chancesOf({ live }: Outlook, card: Card): number {
  return countShared(live, neighboursOf(card));
}

function awkwardCard(outlook: Outlook, card: Card, limit: number): Explanation | undefined {
  const count = chancesOf(outlook, card);
  return count < limit ? { code: 'keeps-awkward-card', params: { card, count } } : undefined;
}

function buriedChance(outlook: Outlook, played: Play, better: Action): Explanation | undefined {
  const isSpared = (card: Card) =>
    better.type !== 'play' || better.pile !== played.pile || better.card === card;
  const card = cardsShared(outlook.hand, neighboursOf(outlook.tops[played.pile])).find(
    (held) => held !== played.card && isSpared(held) && chancesOf(outlook, held) <= FEW_CHANCES,
  );
  return card && { code: 'buries-chance', params: { card, count: chancesOf(outlook, card) } };
}

function fittingAfter({ tops }: Outlook, { card, pile }: Play) {
  return union(neighboursOf(card), neighboursOf(at(tops, 1 - pile)));
}

function openedPiles(outlook: Outlook, played: Play, better: Play): Explanation | undefined {
  const openings = (play: Play) => countShared(outlook.unseen, fittingAfter(outlook, play));
  const [count, fewer] = [openings(played), openings(better)];
  return count > fewer ? { code: 'opens-piles', params: { count, fewer } } : undefined;
}

function lostFollowUp(outlook: Outlook, played: Play, better: Play): Explanation | undefined {
  const followUps = (play: Play) =>
    cardsShared(without(outlook.hand, play.card), fittingAfter(outlook, play));
  const kept = followUps(played);
  const card = followUps(better).find((one) => one !== played.card && !kept.includes(one));
  return card && { code: 'no-follow-up', params: { card } };
}

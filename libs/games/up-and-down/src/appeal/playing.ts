import { at } from '@turnstone/engine';
import type { Play } from '../actions';
import type { Card } from '../cards';
import { cardsShared, countShared, neighboursOf, twinsOf, union, without } from './card-set';
import type { Outlook } from './outlook';

export function scoreOfPlay(outlook: Outlook, { card, pile }: Play): number {
  const { tops } = outlook;
  return (
    scoreOfShedding(outlook, card) +
    scoreOfCovering(outlook, card, tops[pile]) +
    scoreOfLeaving(outlook, card, at(tops, 1 - pile))
  );
}

/** For each such card. */
const SHEDDING = { heldNeighbour: -3.1, unseenNeighbour: -2.5, heldTwin: 5.2, unseenTwin: 1.5 };

/** A card with many neighbours will get other chances, unless its twins take them. */
function scoreOfShedding({ hand, unseen }: Outlook, card: Card): number {
  const neighbours = neighboursOf(card);
  const twins = twinsOf(card);
  return (
    SHEDDING.heldNeighbour * countShared(hand, neighbours) +
    SHEDDING.unseenNeighbour * countShared(unseen, neighbours) +
    SHEDDING.heldTwin * countShared(hand, twins) +
    SHEDDING.unseenTwin * countShared(unseen, twins)
  );
}

/** For each card that fitted the covered top, and for its `isolation`. */
const COVERING = { held: -3.1, unseen: 3.3, ownIsolation: -24, rivalIsolation: 36 };

/** Every card that fitted the covered top loses a neighbour for good. */
function scoreOfCovering(outlook: Outlook, played: Card, top: Card): number {
  const { hand, unseen, unseenCount, live, rival } = outlook;
  const neighboursLeft = (card: Card) => countShared(live, neighboursOf(card));
  const harmTo = (card: Card) => {
    const neighbours = neighboursLeft(card);
    return isolation(neighbours - 1) - isolation(neighbours);
  };

  let score = -COVERING.ownIsolation * isolation(neighboursLeft(played));
  for (const card of cardsShared(hand, neighboursOf(top))) {
    if (card !== played) score += COVERING.held + COVERING.ownIsolation * harmTo(card);
  }
  const rivalShare = (rival.handCount + rival.stackCount) / unseenCount;
  for (const card of cardsShared(unseen, neighboursOf(top))) {
    score += COVERING.unseen + COVERING.rivalIsolation * rivalShare * harmTo(card);
  }
  return score;
}

/** Roughly how likely a card is to be left over, by how many of its neighbours aren't buried. */
function isolation(neighbours: number): number {
  return 1 / (1 + neighbours);
}

const LEAVING = {
  /** For each card of the hand that fits afterwards. */
  followUp: 1.1,
  lateFollowUp: 3.7,
  /** Times the chance that the rival can play next. */
  reply: -8,
  lateReply: -4.1,
  /** Times the chance that only the player can go on. */
  run: 5.4,
  /** For leaving no card that fits, which ends the game. It counts against a player who is behind. */
  block: 23,
};

/** Who can use the two tops that a play leaves. "Late" is once that player's stack is gone. */
function scoreOfLeaving(outlook: Outlook, played: Card, otherTop: Card): number {
  const { hand, unseen, own, rival, lead } = outlook;
  const fitting = union(neighboursOf(played), neighboursOf(otherTop));
  const followUps = countShared(without(hand, played), fitting);
  const reply = chanceOfReply(outlook, countShared(unseen, fitting));
  if (followUps === 0 && reply === 0) return LEAVING.block * Math.sign(lead + 1);

  const risk = reply * (LEAVING.reply + (rival.stackCount === 0 ? LEAVING.lateReply : 0));
  if (followUps === 0) return risk;
  const late = own.stackCount === 0 ? LEAVING.lateFollowUp : 0;
  return risk + LEAVING.followUp * followUps + LEAVING.run * (1 - reply) + late;
}

/** That the rival holds at least one of so many unseen cards. */
function chanceOfReply({ unseenCount, rival }: Outlook, fitting: number): number {
  let none = 1;
  for (let dealt = 0; dealt < rival.handCount; dealt++) {
    none *= Math.max(0, unseenCount - fitting - dealt) / (unseenCount - dealt);
  }
  return 1 - none;
}

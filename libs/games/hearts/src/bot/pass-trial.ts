import { deckWithout } from '@turnstone/cards';
import { codeOf, type Code } from '@turnstone/cards/bot';
import { at, range, shuffle, type Random, type Seat } from '@turnstone/engine';
import { limits } from '../limits';
import { receiverOf } from '../passing';
import type { View } from '../view';
import { Choice } from './choice';
import { describeStances } from './moon-features';
import { factorsFor, Policy } from './policy';
import type { Position } from './position';
import type { Plan, Trial } from './race';
import { positionFor } from './record';

/** Passes are found by asking a careless copy of the policy `tries` times. */
const PROPOSER = { slack: 0.5, tries: 200 };
/** How many of those that it chose most often enter the race. */
const ENTRIES = { avoiding: 20, shooting: 4 };

const factors = factorsFor(PROPOSER.slack);

/** The most promising ways to finish the pass. `rivals` chooses the other seats' cards. */
export function passTrial(view: View, seat: Seat, random: Random, rivals: Policy): Trial {
  const seatsOn = receiverOf(0, view.direction);
  const own = positionFor(view, seat, view.hand);
  const proposer = new Policy(factors, random);
  const propose = (position: Position) =>
    proposer.choosePass(position.clone(), seat, seatsOn, limits.pass - view.passed.length);

  const plans = commonest(() => propose(own)).slice(0, ENTRIES.avoiding);
  if (describeStances(own, seat, new Choice())) {
    const shooting = own.clone();
    shooting.startShooting(seat);
    plans.push(...commonest(() => propose(shooting)).slice(0, ENTRIES.shooting));
  }

  const receiver = receiverOf(seat, view.direction);
  const others = range(limits.seats).filter((other) => other !== seat);
  const unseen = deckWithout([view.hand, view.passed]).map(codeOf);
  return {
    plans,
    nextWorld() {
      const world = own.clone();
      for (const [index, card] of shuffle(unseen, random).entries()) {
        world.give(at(others, index % others.length), card);
      }
      rivals.pass(world, others, seatsOn);
      for (const card of view.passed) world.give(receiver, codeOf(card));
      return world;
    },
    begin({ cards }, world) {
      for (const card of cards) {
        world.remove(seat, card);
        world.give(receiver, card);
      }
      world.begin();
    },
  };
}

function commonest(propose: () => Code[]): Plan[] {
  const found = new Map<string, { cards: Code[]; count: number }>();
  for (const cards of range(PROPOSER.tries).map(propose)) {
    const key = [...cards].sort((one, other) => one - other).join();
    const entry = found.get(key) ?? { cards, count: 0 };
    entry.count++;
    found.set(key, entry);
  }
  return [...found.values()]
    .sort((one, other) => other.count - one.count)
    .map(({ cards, count }) => ({
      cards,
      shoots: false,
      promise: PROPOSER.slack * Math.log(count),
    }));
}

import { cardAt, type Code } from '@turnstone/cards/bot';
import { range, type Random, type SearchBudget, type Seat } from '@turnstone/engine';
import { interchangeable } from '../interchangeable';
import type { View } from '../view';
import { Choice } from './choice';
import { describeStances, Stance } from './moon-features';
import { describePlays } from './play-features';
import { factorsFor } from './policy';
import type { Position } from './position';
import type { Plan, Trial } from './race';
import { positionFor } from './record';
import { Worlds } from './worlds';

/** How many of its best cards for the moon a seat tries that with. */
const SHOTS = 3;

const factors = factorsFor(1);

/** Each card that may be played, and the best of them again as the start of a shot at the moon. */
export function playTrial(view: View, seat: Seat, random: Random, budget: SearchBudget): Trial {
  const position = positionFor(view, seat, view.hand);
  const plans = plansIn(position, view, 0);

  const stances = describeStances(position, seat, new Choice())?.weigh(factors);
  if (stances) {
    const gain = Math.log(stances.chanceOf(Stance.shoot) / stances.chanceOf(Stance.avoid));
    position.startShooting(seat);
    plans.push(...plansIn(position, view, gain).slice(0, SHOTS));
  }

  let worlds: Worlds | undefined;
  return {
    plans,
    nextWorld: () => (worlds ??= new Worlds(view, seat, random, budget)).next(),
    begin({ cards, shoots }, world) {
      if (shoots) world.startShooting(seat);
      for (const card of cards) world.play(card);
    },
  };
}

/** The best first, with a promise of `best`. Of cards that come to the same thing, only one. */
function plansIn(position: Position, view: View, best: number): Plan[] {
  const choice = describePlays(position, new Choice()).weigh(factors);
  const cards = range(choice.size)
    .map((index) => choice.optionAt(index))
    .sort((one, other) => choice.chanceOf(other) - choice.chanceOf(one));
  const top = Math.max(...cards.map((card) => choice.chanceOf(card)));
  const playOf = (card: Code) => ({ type: 'play', card: cardAt(card) }) as const;

  return cards
    .filter(
      (card) => card === cards.find((one) => interchangeable(view, playOf(one), playOf(card))),
    )
    .map((card) => ({
      cards: [card],
      shoots: position.isShooting(position.turn),
      promise: best + Math.log(choice.chanceOf(card) / top),
    }));
}

import { cardAt, codeOf } from '@turnstone/cards/bot';
import { pick, range, seededRandom, silentTable } from '@turnstone/engine';
import { hearts, Position } from '..';
import { handsOf } from '../../../../cards/test/situation';
import { wholeSuits } from '../../test/given';
import { Choice } from './choice';
import { describePlays } from './play-features';

/** Plays a deal at random by the rules and in bits. */
function playInStep(seed: number, hands?: string[]) {
  const random = seededRandom(seed);
  const table = silentTable(random);
  const options = { target: 0, passing: false, jackOfDiamonds: seed % 2 === 0 };
  const state = hearts.setup(4, table, options);
  if (hands) Object.assign(state, { hands: handsOf(hands), trick: { leader: 0, cards: [] } });
  const position = new Position(options.jackOfDiamonds);
  state.hands.forEach((hand, seat) => hand.forEach((card) => position.give(seat, codeOf(card))));
  position.begin();

  const [byRules, inBits, choice] = [[], [], new Choice()];
  while (!hearts.outcome(state)) {
    const [seat] = hearts.toAct(state);
    const actions = hearts.actions(state, seat);
    describePlays(position, choice);
    const cards = range(choice.size).map((index) => cardAt(choice.optionAt(index)));
    byRules.push(`${seat}: ${actions.map(({ card }) => card)}`);
    inBits.push(`${position.turn}: ${cards}`);

    const action = pick(actions, random);
    hearts.apply(state, seat, action, table);
    position.play(codeOf(action.card));
  }
  byRules.push(state.sheet[0].points);
  inBits.push(range(4).map((seat) => position.scoreOf(seat)));
  return { byRules, inBits };
}

it('has the turns, the legal cards and the scores of the rules', () => {
  for (const { byRules, inBits } of range(40).map((seed) => playInStep(seed))) {
    expect(inBits).toEqual(byRules);
  }
});

it('lets a hand of hearts play one on the first trick, and scores the moon', () => {
  const { byRules, inBits } = playInStep(2, wholeSuits('CHSD'));
  expect(inBits).toEqual(byRules);
  expect(inBits.at(-1)).toEqual([-10, 26, 26, 26]);
});

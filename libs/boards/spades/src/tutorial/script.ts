import { anyTable, handsOf, plays, type Lesson } from '@turnstone/card-table/tutorial';
import { limits, rules, type Action, type State } from '@turnstone/spades';

/** The learner has dealt, and so bids last. */
const opening: State = {
  ...rules.setup(limits.seats, anyTable(), { target: 0 }),
  dealer: 0,
  trick: { leader: 1, cards: [] },
  hands: handsOf(
    '4S KS AS 3H 8H AH 6C 2D 5D 7D 9D JD QD',
    '2S 8S JS 4H 9H QH 2C 7C 10C JC 4D 8D KD',
    '3S 7S 9S QS 2H 6H KH 3C 5C 9C QC 6D AD',
    '5S 6S 10S 5H 7H 10H JH 4C 8C KC AC 3D 10D',
  ),
};

const bids = (...each: number[]) => each.map((tricks): Action => ({ type: 'bid', tricks }));

const lessons: Lesson<Action>[] = [
  { text: 'goal', then: bids(2, 3, 3) },
  { text: 'bid', wants: bids(4) },
  { text: 'contract', then: plays('4D AD 3D') },
  { text: 'partner', wants: plays('2D'), then: plays('5C KC') },
  { text: 'follow', wants: plays('6C'), then: plays('2C  AC') },
  { text: 'trump', wants: plays('4S'), then: plays('7C 3C') },
  { text: 'broken', wants: plays('AS'), then: plays('2S 3S 5S') },
  {
    text: 'nil',
    skips: true,
    then: plays(`
      KS 8S 7S 6S    AH 4H 2H 5H    3H 9H KH 7H   QS 10S 5D JS
      6D 10D JD KD   QH 6H 10H 8H   JC QC 4C 7D   9C 8C 9D 10C   8D 9S JH`),
  },
  { text: 'last', wants: plays('QD') },
  { text: 'over' },
];

export const script = { rules, opening, lessons };

import { anyTable, handsOf, plays, type Lesson } from '@turnstone/card-table/tutorial';
import { readCards } from '@turnstone/cards';
import { limits, rules, type Action, type State } from '@turnstone/hearts';

/** The others have already chosen what to pass. */
const opening: State = {
  ...rules.setup(limits.seats, anyTable(), { target: 0, passing: true, jackOfDiamonds: false }),
  hands: handsOf(
    '3S 7S KS AS 4H 9H AH 2C 8C 3D 6D 10D JD',
    '2S 3H JH 3C 7C QC KC 4D 7D QD',
    '4S 9S 2H 5H 5C 9C 10C JC 2D 8D',
    '6S 8S 10S 6H 8H 10H 4C 6C 5D 9D',
  ),
  passed: handsOf('', 'JS 7H KD', 'QH AC AD', '5S QS KH'),
};

const lessons: Lesson<Action>[] = [
  { text: 'goal' },
  { text: 'pass', wants: readCards('KS AS AH').map((card) => ({ type: 'pass', card })) },
  { text: 'lead', wants: plays('2C'), then: plays('KC 5C AC') },
  { text: 'trick', then: plays('9D') },
  { text: 'duck', wants: plays('6D'), then: plays('4D KD  10C 4C') },
  { text: 'follow', wants: plays('8C'), then: plays('QC  7C JC 6C') },
  { text: 'queen', wants: plays('QS'), then: plays('5H 10H') },
  { text: 'broken', wants: plays('9H'), then: plays('3H') },
  {
    text: 'moon',
    skips: true,
    then: plays(`
      6S 7S AS JS   7D 8D AD JD    5D 3D QD 2D   3C 9C QH KH
      2H 8H 4H JH   2S 9S 10S 5S   8S 3S KS 4S   AH 7H 6H`),
  },
  { text: 'last', wants: plays('10D') },
  { text: 'over' },
];

export const script = { rules, opening, lessons };

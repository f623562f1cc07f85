import { rankBy } from '@turnstone/engine';
import { claimedResult, resignedResult, resultOf } from '.';

/** "p" is a person and "b" a bot. Seats with the same digit are partners. */
function lineup(kinds, partners) {
  const seats = [...kinds].map((kind) => ({ kind: kind === 'b' ? 'bot' : 'player' }));
  const sides = [...new Set(partners)].map((side) =>
    [...partners].flatMap((digit, seat) => (digit === side ? [seat] : [])),
  );
  return { seats, sides };
}

const told = (result) => result?.standings?.map(({ rank }) => rank).join('') ?? result?.kind;

it.each([
  ['pp', '01', [0], '21'],
  ['ppp', '012', [0], undefined],
  ['ppp', '012', [2, 0], '213'],
  ['pbb', '012', [0], undefined],
  ['pppp', '0101', [0], undefined],
  ['pppp', '0101', [0, 1], undefined],
  ['pppp', '0101', [0, 2], '2121'],
  ['pppp', '0101', [0, 1, 3], '3212'],
  ['pbbb', '0101', [0], '2121'],
  ['pppppp', '012012', [0, 3], undefined],
  ['pp', '00', [0], undefined],
  ['pp', '00', [0, 1], 'everybody-lost'],
  ['pb', '00', [0], 'everybody-lost'],
  ['p', '0', [0], 'everybody-lost'],
])(
  'seats %s in sides %s, after resignations %j, end as %s',
  (kinds, sides, resignations, expected) => {
    expect(told(resignedResult(lineup(kinds, sides), resignations))).toBe(expected);
  },
);

it.each([
  ['pppp', '0101', [9, 5], [], '1212'],
  ['pppp', '0101', [5, 5], [], '1111'],
  ['pppp', '0101', [9, 5], [0], '3212'],
  ['pppppp', '012012', [9, 5, 5], [], '122122'],
  ['pppppp', '012012', [9, 5, 7], [3, 0], '321321'],
  ['ppp', '012', [9, 9, 5], [], '113'],
  ['pp', '00', [9], [1], '12'],
])(
  'seats %s in sides %s, with scores %j and resignations %j, rank as %s',
  (kinds, sides, scores, resignations, expected) => {
    const table = lineup(kinds, sides);

    expect(told(resultOf(rankBy('highest', scores, table.sides), table, resignations))).toBe(
      expected,
    );
  },
);

it('a seat that holds the game up loses it for its side', () => {
  const result = claimedResult(lineup('pppp', '0101'), [], { seat: 3, why: 'time' });

  expect([told(result), result.by]).toEqual(['1212', 'time']);
});

import { catalog } from '@turnstone/catalog';
import { createHmac } from 'node:crypto';
import { replayOf, traceThrows, verifyDeal } from '.';
import { person, Recording } from '../test/recording';

const backgammon = catalog.find(({ id }) => id === 'backgammon');
const match = () => new Recording(backgammon, [person('a'), person('b')], { length: 1 }).finished();

it('traces every die of a game to its draw, as docs/fair-deals.md says', () => {
  const record = match();
  const expected = record.steps
    .flatMap(({ draws }) => draws)
    .map((_, draw) => {
      const number = createHmac('sha256', `${record.secret} a b`)
        .update(`${draw}`)
        .digest()
        .readUIntBE(0, 6);
      return { draw, number, face: (number % 6) + 1 };
    });

  const { throws, falseAt } = traceThrows(replayOf(record, catalog));

  expect(falseAt).toBeUndefined();
  expect(throws.length).toBeGreaterThan(20);
  expect(throws.flatMap(({ dice }) => dice)).toMatchObject(expected);
});

it.each([
  ['other dice than were drawn', ({ announcements }) => (announcements.at(-1).event.dice = [7, 7])],
  ['a throw that was never shown', ({ announcements }) => announcements.pop()],
])('finds %s, even under other rules', (_, forge) => {
  const record = match();
  for (const step of record.steps) step.rulesVersion = 99;
  forge(record.steps[4]);

  expect(verifyDeal(replayOf(record, catalog))).toEqual({ fair: false, fault: 'draw', seq: 5 });
});

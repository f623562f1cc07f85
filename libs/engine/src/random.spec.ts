import { range } from './lists';
import { pick, seededRandom, shuffle } from './random';

function drawsFrom(seed: number): number[] {
  const random = seededRandom(seed);
  return range(20).map(() => random.below(1000));
}

/** How often each result came, in 6,000 tries. */
function tally(attempt: () => unknown): number[] {
  const counts = new Map<string, number>();
  for (const result of range(6000).map(() => String(attempt()))) {
    counts.set(result, (counts.get(result) ?? 0) + 1);
  }
  return [...counts.values()];
}

it('repeats for a seed, and has nothing in common with the next', () => {
  expect(drawsFrom(1)).toEqual(drawsFrom(1));
  expect(drawsFrom(1).filter((draw) => drawsFrom(2).includes(draw)).length).toBeLessThan(3);
});

it.each([
  ['number below a bound', (random) => random.below(6)],
  ['item of a list', (random) => pick([...'abcdef'], random)],
  ['order of a shuffle', (random) => shuffle([1, 2, 3], random)],
])('makes each %s as likely as any other', (_, attempt) => {
  const random = seededRandom(1);

  const counts = tally(() => attempt(random));

  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(90);
});

it('can’t pick from nothing', () => {
  expect(() => pick([], seededRandom(1))).toThrow(RangeError);
});

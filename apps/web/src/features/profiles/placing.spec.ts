import { placingOf } from './placing';

it.each([
  ['a runner-up', 'highest', [2, 1, 3], [74, 76, 40], false, -2],
  ['the last', 'highest', [3, 1, 2], [40, 76, 74], false, -36],
  ['a winner', 'highest', [1, 3, 2], [76, 40, 74], false, 2],
  ['a joint winner', 'highest', [1, 1, 3], [76, 76, 40], true, 0],
  ['a joint second', 'highest', [2, 2, 1], [70, 70, 76], true, -6],
  ['a winner by fewest cards', 'lowest', [1, 2], [0, 5], false, 5],
  ['a loser by most cards', 'lowest', [2, 1], [5, 0], false, -5],
  ['someone who resigned a winning seat', 'highest', [3, 1, 2], [90, 76, 74], false, 0],
  ['a winner by resignation', 'highest', [1, 2], [null, null], false, 0],
])('places %s', (_, best, ranks, scores, isShared, margin) => {
  const standings = ranks.map((rank, seat) => ({ rank, score: scores[seat] }));

  expect(placingOf(standings[0], standings.slice(1), best)).toEqual({ isShared, margin });
});

import { boardAfter, OFF, sideWith, startingBoard } from '@turnstone/backgammon';
import { boards, playOf, stateWith } from '../guides/positions';
import { distanceTo, geometryOf } from './geometry';
import { flightsBetween, placeCheckers } from './placing';

const level = { near: 0, clockwise: false, upright: false };
const facings = [0, 1].flatMap((near) =>
  [false, true].flatMap((clockwise) =>
    [false, true].map((upright) => ({ near, clockwise, upright })),
  ),
);

it.each(facings)('keeps each checker on its own point, within the room: %j', (facing) => {
  const board = [sideWith({ 25: 3, 24: 1, 13: 7, 6: 2 }), sideWith({ 25: 1, 13: 6, 7: 1, 2: 1 })];
  for (const [width, height] of [
    [304, 330],
    [420, 260],
    [1500, 900],
  ]) {
    const geometry = geometryOf({ width, height }, facing);
    expect(Math.max(geometry.width - width, geometry.height - height)).toBeLessThan(0.01);
    const placed = placeCheckers(board, geometry);
    expect(placed).toHaveLength(30);
    expect(placed.filter((at) => distanceTo(geometry.area(at.seat, at.point), at) > 0)).toEqual([]);
    expect(placed.flatMap(({ count }) => count ?? [])).toEqual([7, 3, 6]);
  }
});

it('has the near home at the bottom right, or at the bottom left for clockwise play', () => {
  const corner = (facing) => {
    const geometry = geometryOf({ width: 800, height: 600 }, facing);
    const { x, y } = geometry.checkerAt(facing.near, 1, 0);
    return [x > geometry.width / 2 ? 'right' : 'left', y > geometry.height / 2 ? 'bottom' : 'top'];
  };
  expect(corner(level)).toEqual(['right', 'bottom']);
  expect(corner({ ...level, near: 1, clockwise: true })).toEqual(['left', 'bottom']);
});

it.each([
  [startingBoard, [6, 1], '8/2 6/5', ['8/2', '6/5']],
  [boards.blot, [6, 4], '24/18 18/14', ['24/14', '11/25']],
  [boards.home, [6, 4], '6/0 4/0', [`6/${OFF}`, `4/${OFF}`]],
  [startingBoard, [6, 1], '8/7 13/7', ['13/7', '8/7']],
])(
  'flies each checker the way that it was played, and a hit one last: %#',
  (board, dice, written, ways) => {
    const geometry = geometryOf({ width: 800, height: 600 }, level);
    const { steps } = playOf(stateWith(board, dice), written);
    const [before, after] = [board, boardAfter(board, 0, steps)].map((one) =>
      placeCheckers(one, geometry),
    );
    expect(
      flightsBetween(before, after, steps).map(({ from, to }) => `${from.point}/${to.point}`),
    ).toEqual(ways);
  },
);

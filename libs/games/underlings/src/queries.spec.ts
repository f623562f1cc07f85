import { BREAK, READY, TOWER, during, incubating, onEgg, onRing } from '../test';
import { fullBag, isSamePlace, ownsEffect, placingTurnsLeft, sizeOf } from '.';

describe('a board that asks the rules', () => {
  const PLACES = [
    ...[READY, BREAK, TOWER, onRing(0), onRing(1), onEgg(0), onEgg(1)],
    ...[incubating('tyche'), incubating('whyte')],
  ];

  it.each(PLACES)('can tell %j from every other place', (place) => {
    expect(PLACES.filter((other) => isSamePlace({ ...place }, other))).toEqual([place]);
  });

  it('can count the elements of every colour in a pile', () => {
    expect(sizeOf(fullBag())).toBe(100);
  });

  it('finds a lasting effect on a card that has others too', () => {
    const game = during('move', { players: [{ dragons: ['blood-wyrm'] }] });

    expect(ownsEffect(game.player(0), 'income')).toBe(true);
    expect(ownsEffect(game.player(0), 'mix-white')).toBe(false);
  });

  it('takes no turn to move for a turn to place', () => {
    const view = during('move', {}).view();

    expect([0, 1].map((seat) => placingTurnsLeft(view, seat))).toEqual([0, 0]);
  });
});

import { range } from '@turnstone/engine';
import { READY, hatchAtHome } from '../test';

/** Hands that total so many points once the Steam Wyvern's 9 have joined them. */
const TOTALLING = {
  9: [],
  12: ['void-whelp'],
  24: ['xandus'],
  25: ['tyche'],
};

const idle = (count: number) => range(count).map(() => READY);

describe('catching up', () => {
  it.each([
    { points: 9, checked: 0, before: 2, after: 2 },
    { points: 9, checked: 0, before: 6, after: 6 },
    { points: 12, checked: 0, before: 2, after: 3 },
    { points: 12, checked: 0, before: 3, after: 3 },
    { points: 12, checked: 0, before: 6, after: 6 },
    { points: 24, checked: 0, before: 2, after: 3 },
    { points: 24, checked: 1, before: 3, after: 3 },
    { points: 25, checked: 1, before: 2, after: 3 },
    { points: 25, checked: 1, before: 3, after: 4 },
    { points: 25, checked: 1, before: 4, after: 4 },
    { points: 25, checked: 1, before: 6, after: 6 },
    { points: 25, checked: 0, before: 2, after: 4 },
    { points: 25, checked: 0, before: 3, after: 4 },
    { points: 25, checked: 0, before: 4, after: 4 },
    { points: 25, checked: 0, before: 6, after: 6 },
    { points: 12, checked: 1, before: 2, after: 2 },
    { points: 25, checked: 2, before: 2, after: 2 },
    { points: 25, checked: 2, before: 3, after: 3 },
  ])(
    'at $points points, after $checked checks, turns $before handlers into $after',
    ({ points, checked, before, after }) => {
      const owner = { dragons: TOTALLING[points], catchUps: checked, handlers: idle(before - 1) };

      expect(hatchAtHome('steam-wyvern', { seats: 4, players: [owner] }).places(0)).toEqual(
        idle(after),
      );
    },
  );

  it('gives nothing at 11 points', () => {
    const game = hatchAtHome('steam-wyrm', { players: [{ catchUps: 0 }] });

    expect(game.player(0)).toMatchObject({ catchUps: 0, handlers: { length: 2 } });
  });

  it('is announced as such', () => {
    const game = hatchAtHome('xandus', { players: [{ catchUps: 0 }] });

    expect(game.events('handler-gained')).toEqual([
      { type: 'handler-gained', seat: 0, handler: 2, cause: 'catch-up' },
    ]);
  });

  it('comes after the dragon’s own effects, and is used up even when it gives nothing', () => {
    const game = hatchAtHome('aeon-wyrm', { players: [{ catchUps: 0 }] });

    expect(game.events('handler-gained')).toMatchObject([{ cause: 'effect' }]);
    expect(game.player(0).catchUps).toBe(1);
  });
});

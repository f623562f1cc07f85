import { given, play } from '../test/given';
import { hearts } from '.';

describe('the first trick', () => {
  const opening = (second) => given(['2C AC 5D', second, '', ''], { past: null });

  it('is led with the two of clubs', () => {
    expect(opening('').allowed()).toBe('2C');
    expect(opening('').refusal(play('AC')).code).toBe('must-lead-two');
  });

  it.each([
    ['3C KC QS 2D', '3C KC'],
    ['QS KS 2H JD', 'KS JD'],
    ['QS 2H AH', 'QS 2H AH'],
  ])('lets a hand of %s play %s', (hand, allowed) => {
    expect(opening(hand).playing('2C').allowed()).toBe(allowed);
  });

  it.each(['QS', '2H'])('refuses %s from a hand with anything else', (card) => {
    const { code } = opening('QS 2H 2D').playing('2C').refusal(play(card));
    expect(code).toBe('no-points-on-first-trick');
  });
});

it.each([
  ['2C 3C 4C 5C', 'KS 2H 2D', 'KS 2D'],
  ['2C 3C 4C 5C', 'QS 2H', 'QS'],
  ['2C 3C 4C 5C', '2H AH', '2H AH'],
  ['2C 3C JD 5C', '2H 2D', '2D'],
  ['2C 3C 3H 5C', '2H 2D', '2H 2D'],
  ['2C 3C QS 5C', '2H 2D', '2H 2D'],
])('after %s, lets a hand of %s lead %s', (past, hand, allowed) => {
  expect(given([hand, '', '', ''], { past, options: { jackOfDiamonds: true } }).allowed()).toBe(
    allowed,
  );
});

describe('a later trick', () => {
  const game = given(['5D 2H', 'QS 3H', '9D AS', '10D 4H']);

  it('must be followed, by those who can', () => {
    expect(game.playing('5D').allowed()).toBe('QS 3H');
    expect(game.playing('5D QS').refusal(play('AS')).code).toBe('must-follow-suit');
  });

  it('is not led with a heart too soon', () => {
    expect(game.refusal(play('2H'))).toMatchObject({ code: 'not-broken', params: { suit: 'H' } });
  });

  it('waits for an only card to be played, like any other', () => {
    expect(game.playing('5D QS').view()).toMatchObject({ toAct: [2], handSizes: [1, 1, 2, 2] });
  });

  it('goes to the highest card of the suit led, whose player leads next', () => {
    const taken = game.playing('5D QS 9D 10D');
    const trick = { leader: 0, cards: ['5D', 'QS', '9D', '10D'], taker: 3 };
    expect(taken.heardBy(0).at(-1)).toEqual({ type: 'took', seat: 3, trick, points: 13 });
    expect(taken.view()).toMatchObject({
      toAct: [3],
      trick: { leader: 3, cards: [] },
      lastTrick: trick,
      tricksWon: [1, 0, 0, 1],
      points: [0, 0, 0, 13],
      broken: true,
    });
  });

  it('says once that hearts are broken', () => {
    const types = (cards) =>
      game
        .playing(cards)
        .heardBy(0)
        .map(({ type }) => type);
    expect(types('5D QS')).toEqual(['played', 'broken']);
    expect(types('5D QS 9D 10D 4H')).toEqual(['played']);
  });
});

it.each([
  ['6D', '7D', true],
  ['6D', '9D', true],
  ['9D', 'QD', false],
  ['6D', '6C', false],
  ['JS', 'QS', false],
  ['2C', '3C', false],
])('with the 8♦ gone, takes %s and %s to be the same: %s', (one, other, same) => {
  const view = given(['JS QS 2C 3C 6C 6D 7D 9D QD', '', '', ''], { past: '2D 3D 4D 8D' }).view(0);
  expect(hearts.interchangeable(view, play(one), play(other))).toBe(same);
});

import { ahead, given, newGame } from '../test/given';
import { hearts } from '.';

const game = given(['5D KD 6C', '6D 9S 7C', 'QS 2H 8C', '2D AD 3H 2S']);
const forced = { type: 'play-forced' };

describe('a card chosen ahead', () => {
  it('is played at its player’s turn, once', () => {
    expect(game.ordering(3, ahead('2D'), '5D 6D')).toEqual({ left: [ahead('2D')] });
    expect(game.ordering(3, ahead('2D'), '5D 6D QS')).toEqual({ plays: '2D', left: [] });
  });

  it('stops if another suit is led, even if it could be thrown', () => {
    const stopped = { code: 'other-suit-led', params: { suit: 'C' } };
    expect(game.ordering(3, ahead('3H'), '6C')).toEqual({ stopped });
  });

  it('is thrown if it was chosen after the lead', () => {
    expect(game.playing('6C').ordering(3, ahead('3H'), '7C 8C').plays).toBe('3H');
  });

  it('stops if it would take points that weren’t there', () => {
    const stopped = { code: 'would-take-points', params: { card: 'QS' } };
    expect(game.ordering(3, ahead('AD'), '5D 6D QS')).toEqual({ stopped });
    expect(game.ordering(3, ahead('AD'), '5D 6D 8C').plays).toBe('AD');
  });

  it('takes them if there is no other card to play', () => {
    expect(given(['5D', '6D', 'QS', 'AD 2S']).ordering(3, ahead('AD'), '5D 6D QS').plays).toBe(
      'AD',
    );
  });

  it('is led by the taker of the trick, unless the trick is lost or the lead not allowed', () => {
    const taking = given(['KD 6C 4H', '6D', '8C', '2D AD']).playing('KD');
    expect(taking.ordering(0, ahead('6C'), '6D 8C 2D').plays).toBe('6C');
    expect(taking.ordering(0, ahead('6C'), '6D 8C AD').stopped.code).toBe('trick-lost');
    expect(taking.ordering(0, ahead('4H'), '6D 8C 2D').stopped.code).toBe('not-broken');
  });

  it('waits for the next trick if its player has played to this one', () => {
    expect(game.playing('5D 6D').ordering(0, ahead('KD'), '8C AD 2D').plays).toBe('KD');
  });

  it('is dropped if its player plays by hand', () => {
    expect(game.ordering(1, ahead('6D'), '5D 6D')).toEqual({ left: [] });
  });

  it.each([
    ['no-such-card', game, ahead('1D')],
    ['not-in-hand', game, ahead('5D')],
    ['must-follow-suit', game.playing('5D'), ahead('2S')],
    ['not-playing', newGame(), ahead(newGame().view(3).hand[0])],
    ['unknown-order', game, { type: 'play', card: '2D' }],
  ])('is refused with %s', (refused, position, order) => {
    expect(position.ordering(3, order)).toEqual({ refused });
  });
});

it('plays an only card by order, and leaves a choice to its player', () => {
  expect(game.ordering(1, forced, '5D')).toEqual({ plays: '6D', left: [forced] });
  expect(game.ordering(2, forced, '5D 6D')).toEqual({ left: [forced] });
  expect(newGame().ordering(2, forced)).toEqual({ left: [forced] });
});

it('offers the orders that could be played, and don’t stand yet', () => {
  const offers = (seat, orders) =>
    hearts.orders.offers({ view: game.playing('5D').view(seat), seat, orders });
  expect(offers(3, [])).toEqual([forced, ahead('2D'), ahead('AD')]);
  expect(offers(3, [forced, ahead('2D')])).toEqual([ahead('AD')]);
  expect(offers(1, [])).toEqual([forced]);
});

import { upAndDown } from '.';
import { draw, given, misfits, mix, pass, play } from '../test/given';

describe('an action that is not allowed now', () => {
  it.each([
    [draw, misfits(1), '', 'stack-empty', 'the stack is empty', undefined],
    [draw, misfits(10), 'KS', 'hand-full', 'your hand already holds 10 cards', { count: 10 }],
    [mix, misfits(8), '', 'stack-empty', 'the stack is empty', undefined],
    [
      mix,
      misfits(7),
      'KS',
      'hand-too-small',
      'mixing takes at least 8 cards in hand',
      { count: 8 },
    ],
    [pass, '2S 8D', '', 'can-play', 'you cannot pass while you can play 8♦', { card: '8D' }],
    [pass, misfits(9), 'KS', 'can-draw', 'you cannot pass while you can draw', undefined],
    [pass, misfits(10), 'KS', 'can-mix', 'you cannot pass while you can mix', undefined],
    [play('8S'), '', '8S', 'hand-empty', 'your hand is empty', undefined],
  ])(
    '%j, holding [%s] over [%s], is refused as %s',
    (action, hand, stack, code, message, params) => {
      const game = given({ hands: [hand, 'KD'], stacks: [stack, ''] });
      expect(game.refusal(action)).toEqual({ kind: 'illegal-state', code, message, params });
    },
  );

  it('is any action out of turn', () => {
    expect(given({}).refusal(pass, 1)).toMatchObject({ code: 'not-your-turn' });
  });

  it('is any action after the end', () => {
    expect(given({ passes: 1 }).after(pass).refusal(pass)).toMatchObject({ code: 'game-over' });
  });
});

describe('a wrong card or pile', () => {
  const game = given({ hands: ['7S 7H 8S', '10D'], stacks: ['10S', ''] });

  it.each([
    [play('7S', 0), 'does-not-fit', '7♠ does not fit on 9♥', { card: '7S', top: '9H' }],
    [play('7H', 1), 'does-not-fit', '7♥ does not fit on 9♣', { card: '7H', top: '9C' }],
    [play('10S'), 'not-in-hand', '10♠ is not in your hand', { card: '10S' }],
    [play('10D'), 'not-in-hand', '10♦ is not in your hand', { card: '10D' }],
    [{ type: 'shout' }, 'unknown-action', 'this game has no such action', undefined],
  ])('in %j is refused as %s', (action, code, message, params) => {
    const refusal = upAndDown.refusal(game.state, 0, action);
    expect(refusal).toEqual({ kind: 'illegal-argument', code, message, params });
  });

  it.each([['1S'], ['8s'], [''], ['constructor'], [8], [null], [undefined], [['8S']]])(
    'is a card called %j',
    (card) => {
      expect(game.refusal(play(card))).toEqual({
        kind: 'illegal-argument',
        code: 'no-such-card',
        message: 'there is no such card',
      });
    },
  );

  it.each([[-1], [2], [0.5], ['0'], ['length'], [null], [[0]]])('is a pile called %j', (pile) => {
    expect(game.refusal(play('8S', pile))).toEqual({
      kind: 'illegal-argument',
      code: 'no-such-pile',
      message: 'the pile must be 0 or 1',
    });
  });

  it('changes nothing', () => {
    const before = upAndDown.clone(game.state);
    game.refusal(play('7S'));
    expect(game.state).toEqual(before);
  });
});

it.each([
  [`8S ${misfits(7)}`, 'KS'],
  [misfits(1), ''],
])('has no objection to what is offered, holding [%s] over [%s]', (hand, stack) => {
  const game = given({ hands: [hand, 'KD'], stacks: [stack, ''] });
  for (const action of game.actions()) {
    expect(upAndDown.refusal(game.state, 0, action)).toBeUndefined();
  }
});

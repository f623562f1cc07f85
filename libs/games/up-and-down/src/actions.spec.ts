import { cards, draw, given, misfits, mix, pass, play } from '../test/given';

describe('playing a card', () => {
  it.each([
    ['10S', '9H', true],
    ['8D', '9H', true],
    ['8H', '9H', true],
    ['JH', '9H', true],
    ['7H', '9H', true],
    ['JS', '9H', false],
    ['7D', '9H', false],
    ['9S', '9H', false],
    ['QH', '9H', false],
    ['6H', '9H', false],
    ['AS', 'KH', true],
    ['KS', 'AH', true],
    ['2S', 'AH', true],
    ['AH', 'QH', true],
    ['QH', 'AH', true],
    ['2H', 'KH', true],
    ['KH', '2H', true],
    ['AS', 'QH', false],
    ['KS', '2H', false],
    ['3H', 'KH', false],
  ])('%s on %s is allowed: %s', (card, top, allowed) => {
    const game = given({ hands: [card, 'KD'], piles: [top, '4C'] });
    expect(game.refusal(play(card)) === undefined).toBe(allowed);
  });

  it('does not take the rank from one pile and the suit from the other', () => {
    expect(given({ hands: ['7C', 'KD'], piles: ['9H', '2C'] }).actions()).toEqual([pass]);
  });

  it('leaves the choice of pile to the player', () => {
    expect(given({ hands: ['8S 7H JC', 'KD'] }).actions()).toEqual([
      play('8S', 0),
      play('8S', 1),
      play('7H', 0),
      play('JC', 1),
    ]);
  });

  it.each([
    [0, ['8S', '9C'], '9H'],
    [1, ['9H', '8S'], '9C'],
  ])('moves the card from the hand to the top of pile %i', (pile, piles, covered) => {
    const game = given({ hands: ['2S 8S 3S', 'KD'] }).after(play('8S', pile));
    expect(game.view(0)).toMatchObject({ hand: ['2S', '3S'], piles, turn: 1 });
    expect(game.heardBy('spectator')).toEqual([
      { type: 'played', seat: 0, card: '8S', pile, covered },
    ]);
  });

  it('can be taken back, since the player learns nothing by it', () => {
    expect(given({ hands: ['2S 8S', 'KD'] }).after(play('8S')).revealed).toBe(false);
  });
});

describe('the choices besides playing', () => {
  it.each([
    [0, 'KS', [draw]],
    [7, 'KS', [draw]],
    [8, 'KS', [draw, mix]],
    [9, 'KS', [draw, mix]],
    [10, 'KS', [mix]],
    [1, '', [pass]],
    [8, '', [pass]],
    [10, '', [pass]],
  ])('with %i cards in hand and the stack [%s] are %j', (held, stack, actions) => {
    expect(given({ hands: [misfits(held), 'KD'], stacks: [stack, ''] }).actions()).toEqual(actions);
  });

  it('stay open to a player who could play', () => {
    const game = given({ hands: [`8S ${misfits(7)}`, 'KD'], stacks: ['KS', ''] });
    expect(game.actions()).toEqual([play('8S', 0), play('8S', 1), draw, mix]);
  });

  it('are none for the player who waits', () => {
    expect(given({}).actions(1)).toEqual([]);
  });
});

describe('drawing', () => {
  const game = given({ stacks: ['', '2H 3H'], turn: 1 }).after(draw);

  it('moves the top of the stack to the hand, and ends the turn', () => {
    expect(game.view(1)).toMatchObject({ hand: ['KD', '3H'], turn: 0 });
    expect(game.view(1).players[1]).toEqual({ handCount: 2, stackCount: 1 });
  });

  it('names the card to its owner alone', () => {
    expect(game.heardBy(1)).toEqual([{ type: 'drew', seat: 1, card: '3H' }]);
    expect(game.heardBy(0)).toEqual([{ type: 'drew', seat: 1 }]);
    expect(game.heardBy('spectator')).toEqual([{ type: 'drew', seat: 1 }]);
  });

  it('cannot be taken back', () => {
    expect(game.revealed).toBe(true);
  });
});

describe('mixing', () => {
  const before = given({ hands: [misfits(8), '8D'], stacks: ['KS', ''] });
  const game = before.after(mix);

  it('deals five of the player’s own cards, stacks the rest, and ends the turn', () => {
    expect(game.view(0).players[0]).toEqual({ handCount: 5, stackCount: 4 });
    expect(game.view(0).turn).toBe(1);
    const { hand, stack } = game.state.players[0];
    expect([...hand, ...stack].sort()).toEqual(cards(`KS ${misfits(8)}`).sort());
  });

  it('can bring up any card of the old hand or the stack', () => {
    const hands = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((seed) => before.after(mix, seed).view(0).hand);
    expect(new Set(hands).size).toBe(9);
  });

  it('names the new hand to its owner alone', () => {
    expect(game.heardBy(0)).toEqual([{ type: 'mixed', seat: 0, hand: game.view(0).hand }]);
    expect(game.heardBy(1)).toEqual([{ type: 'mixed', seat: 0 }]);
    expect(game.heardBy('spectator')).toEqual([{ type: 'mixed', seat: 0 }]);
  });

  it('cannot be taken back', () => {
    expect(game.revealed).toBe(true);
  });
});

describe('passing', () => {
  it('hands over the turn and moves no card', () => {
    const before = given({});
    const game = before.after(pass);
    expect(game.view(0)).toEqual({ ...before.view(0), turn: 1, passes: 1, idleTurns: 1 });
    expect(game.heardBy(1)).toEqual([{ type: 'passed', seat: 0 }]);
    expect(game.revealed).toBe(false);
  });
});

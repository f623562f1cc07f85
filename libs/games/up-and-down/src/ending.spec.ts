import { upAndDown } from '.';
import { draw, given, misfits, mix, pass, play } from '../test/given';

const standings = (ranks: number[], scores: number[]) => ({
  kind: 'ranked',
  standings: ranks.map((rank, seat) => ({ rank, score: scores[seat] })),
});

describe('playing the last card', () => {
  it('wins at once', () => {
    const game = given({ hands: ['KS', '8S'], stacks: ['2H 3H', ''], turn: 1 }).after(play('8S'));
    expect(game.heardBy('spectator').at(-1)).toEqual({ type: 'ended', ending: 'shed' });
    expect(upAndDown.outcome(game.state)).toEqual(standings([2, 1], [3, 0]));
    expect(upAndDown.toAct(game.state)).toEqual([]);
    expect([...game.actions(0), ...game.actions(1)]).toEqual([]);
  });

  it('does not win while the stack holds more', () => {
    const game = given({ hands: ['8S', 'KD'], stacks: ['2H', ''] }).after(play('8S'));
    expect(upAndDown.outcome(game.state)).toBeUndefined();
    expect(upAndDown.toAct(game.state)).toEqual([1]);
  });
});

describe('two passes', () => {
  it.each([
    ['2S', '2D 3D', [1, 2], [1, 2]],
    ['2S 3S', '2D', [2, 1], [2, 1]],
    ['2S 3S', '2D 3D', [1, 1], [2, 2]],
  ])('in a row rank [%s] and [%s] as %j', (first, second, ranks, scores) => {
    const game = given({ hands: [first, second] })
      .after(pass)
      .after(pass);
    expect(game.view('spectator').ending).toBe('passed');
    expect(upAndDown.outcome(game.state)).toEqual(standings(ranks, scores));
  });

  it.each([[draw], [play('8D')]])('with %j between them end nothing', (between) => {
    const game = given({ hands: ['KS', '8D KD'], stacks: ['', '2H'] });
    expect(game.after(pass).after(between).after(pass).view(0).ending).toBeNull();
  });
});

describe('a mix', () => {
  it('ends the game when no card could ever be played again', () => {
    const game = given({ hands: [misfits(8), 'KD'], stacks: ['KS', 'KH'] }).after(mix);
    expect(game.heardBy(1).at(-1)).toEqual({ type: 'ended', ending: 'blocked' });
    expect(upAndDown.outcome(game.state)).toEqual(standings([2, 1], [9, 2]));
  });

  it.each([
    ['the mixer’s cards', '7H', 'KD', 'KH'],
    ['the rival’s hand', 'KS', '7C', 'KH'],
    ['the rival’s stack', 'KS', 'KD', '7H'],
  ])('ends nothing with a fitting card among %s', (_, stack, rivalHand, rivalStack) => {
    const game = given({ hands: [misfits(8), rivalHand], stacks: [stack, rivalStack] });
    for (const seed of [1, 2, 3, 4]) expect(game.after(mix, seed).view(0).ending).toBeNull();
  });

  it('is the only action that ends a blocked game early', () => {
    expect(
      given({ stacks: ['2S', ''] })
        .after(draw)
        .view(0).ending,
    ).toBeNull();
  });
});

describe('turns without a card played', () => {
  const idleFor = (idleTurns: number) =>
    given({ hands: [`8S ${misfits(7)}`, 'KD'], stacks: ['KS', ''], idleTurns });

  it.each([
    [198, draw, null],
    [199, draw, 'stalled'],
    [199, mix, 'stalled'],
  ])('after %i of them, %j gives the ending %s', (idleTurns, action, ending) => {
    expect(idleFor(idleTurns).after(action).view(0).ending).toBe(ending);
  });

  it('are counted afresh after a play', () => {
    expect(idleFor(199).after(play('8S')).view(0)).toMatchObject({ idleTurns: 0, ending: null });
  });

  it('leave the win to the player with fewer cards', () => {
    expect(upAndDown.outcome(idleFor(199).after(draw).state)).toEqual(standings([2, 1], [9, 1]));
  });
});

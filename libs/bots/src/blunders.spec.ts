import { range, type Game } from '@turnstone/engine';
import { underlings } from '@turnstone/underlings';
import { upAndDown } from '@turnstone/up-and-down';
import { LEVELS, type Level } from '.';
import {
  CROWDED,
  PASS,
  READY,
  almostComplete,
  colors,
  completeEgg,
  from,
  onEgg,
  place,
  rest,
} from '../../games/underlings/test';
import { given, misfits, mix, play } from '../../games/up-and-down/test/given';
import { choiceIn, playGame, thinking } from '../test/play';

const choices = (game: Game, { state }: { state: object }, level: Level) =>
  range(level === 'hard' ? 3 : 20).map((seed) => choiceIn(game, state, level, thinking(100, seed)));

describe.each(LEVELS)('%s', (level) => {
  it('doesn’t finish a rival’s egg for them', () => {
    const game = from('place', {
      players: [{ elements: ['yellow'] }, { handlers: [onEgg(0)] }],
      ground: { 0: almostComplete('tyche') },
    });

    expect(choices(underlings, game, level)).not.toContainEqual(place(0, 0, 'yellow'));
  });

  it('doesn’t hatch the last egg wild, and so lose a game that it leads', () => {
    const leader = { dragons: ['tyche'], elements: ['yellow'] };
    const ground = { ...CROWDED, 0: almostComplete('sky-whelp') };

    for (const choice of choices(underlings, from('place', { players: [leader], ground }), level)) {
      expect(choice).toEqual(PASS);
    }
  });

  it('doesn’t walk away from a complete egg', () => {
    const game = from('move', {
      players: [{ handlers: [onEgg(0)] }],
      ground: { ...CROWDED, 0: completeEgg('tyche') },
    });

    expect(choices(underlings, game, level)).not.toContainEqual(rest(onEgg(0)));
  });

  it('doesn’t mix a hand that it can play from', () => {
    const game = given({
      hands: [`8S ${misfits(8)}`, 'KD QD 6D 7C'],
      stacks: ['KS 6S', 'JD 7H 6H QH KH AH 2H 3H'],
    });

    expect(choices(upAndDown, game, level)).not.toContainEqual(mix);
  });

  it('doesn’t drag a game of Up and Down out', () => {
    expect(playGame(upAndDown, [level, level], 1, 16).decisions.length).toBeLessThan(130);
  });
});

describe.each(['normal', 'hard'] as const)('%s', (level) => {
  it('doesn’t leave a handler stranded on an egg that can’t be finished', () => {
    const game = from('move', {
      players: [{ handlers: [onEgg(0), READY] }, { elements: colors('wwwww') }],
      ground: { 0: 'sky-wyvern', 1: 'void-drake', 2: 'nature-drake', 3: 'steam-drake' },
    });
    const thought = thinking(100);
    while (game.state.round < 8) {
      game.act(choiceIn(underlings, game.state, game.seat === 0 ? level : 'normal', thought));
    }

    expect(game.places(0)).not.toContainEqual(onEgg(0));
  });

  it('doesn’t pass when one element would finish its egg', () => {
    const game = from('place', {
      round: 15,
      players: [{ handlers: [onEgg(0)], elements: ['yellow'] }],
      ground: { 0: almostComplete('tyche') },
    });

    expect(choices(underlings, game, level)).not.toContainEqual(PASS);
  });

  it('shuts the rival’s last card out to win', () => {
    for (const choice of choices(upAndDown, given({ hands: ['8S 7D', 'JC'] }), level)) {
      expect(choice).toEqual(play('8S', 1));
    }
  });
});

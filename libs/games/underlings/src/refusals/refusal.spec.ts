import { unknownAction } from '@turnstone/engine';
import {
  BREAK,
  DRAW_RANDOM,
  ENTER_TOWER,
  PASS,
  READY,
  STOP,
  TOWER,
  chooseDragon,
  chooseEgg,
  chooseHandler,
  chooseRival,
  claim,
  colors,
  during,
  egg,
  enterRing,
  hatchAtHome,
  hatchWild,
  incubating,
  onEgg,
  onRing,
  place,
  remove,
  rest,
  stay,
  take,
  wild,
} from '../../test';
import { REFUSAL_CODES, underlings } from '..';

const ground = {
  0: egg('whyte', ['red'], ['yellow']),
  1: egg('brimstone-drake', ['red']),
  2: wild('sky-wyrm'),
  3: 'sky-whelp',
  4: 'void-whelp',
};
const rival = { handlers: [onEgg(1), READY], elements: colors('r') };
const placer = { elements: colors('rrybk') };
const owner = { handlers: [onEgg(0), incubating('void-wyvern')] };
const hands = [
  { dragons: ['tyche', 'tiamat', 'nature-whelp'] },
  { dragons: ['aeon-wyrm', 'void-drake'] },
];
const trading = () => hatchWild('cordath', 0, { players: hands });
const seizing = () =>
  hatchAtHome('vadrenox', { players: [owner, { handlers: [onEgg(1), onEgg(3)] }], ground });
const placing = () => during('place', { players: [placer], ground });

/** A position for each kind of decision. */
const AT = {
  draw: () => during('draw', { players: [{ handlers: [onRing(0)] }] }),
  move: () =>
    during('move', {
      players: [{ handlers: [READY, onRing(5), TOWER, incubating('tyche')] }, rival],
      ground,
    }),
  'move with one of two moved': () =>
    during('move', { players: [{}, { handlers: [TOWER, TOWER] }] }).act(stay(READY)),
  'move with none ready': () => during('move', { players: [{ handlers: [onRing(5), TOWER] }] }),
  place: placing,
  'place with jokers': () =>
    during('place', { players: [{ ...placer, dragons: ['artifeles'] }], ground }),
  'place-more': () => placing().act(place(0, 7, 'red')),
  collect: () => hatchAtHome('chromatic-whelp', { bag: colors('ryw') }),
  remove: () => hatchAtHome('iceshard-wyvern', { ground }),
  'remove more': () => hatchAtHome('iceshard-wyvern', { ground }).act(remove(0, 0, 'red')),
  adopt: () => hatchAtHome('steam-wyrm', { players: [{}, rival], ground }),
  release: () => hatchAtHome('cordath', { players: [{}, rival], ground }),
  seize: seizing,
  send: () => seizing().act(chooseEgg(1)),
  rob: () => hatchAtHome('ignatius', { players: [placer, {}, placer, placer] }),
  steal: () =>
    hatchAtHome('draceutrum', {
      players: [...hands, { dragons: ['nature-wyvern', 'nature-drake'] }],
    }),
  reorder: () => hatchAtHome('lusura', { ground: { ...ground, 5: 'tyche' } }),
  lose: () =>
    hatchWild('keldroth', 0, { players: [{ handlers: [READY, TOWER, incubating('tyche')] }] }),
  return: () => hatchWild('aerystrasza', 0, { players: hands }),
  offer: trading,
  repay: () => trading().act(chooseDragon('tyche')),
};

// prettier-ignore
const REFUSALS: [keyof typeof AT, object, code: string, message: string, params?: object][] = [
  ['draw', PASS, 'wrong-decision', 'that is no answer to the pending decision, draw', { decision: 'draw' }],
  ['draw', take('pink'), 'no-such-color', 'there is no such colour'],
  ['draw', take('blue'), 'color-not-offered', 'blue is not among the colours on offer', { color: 'blue' }],
  ['collect', take('white'), 'color-not-offered', 'white is not among the colours on offer', { color: 'white' }],
  ['collect', take('blue'), 'color-not-in-bag', 'the bag has no blue element left', { color: 'blue' }],
  ['collect', DRAW_RANDOM, 'wrong-decision', 'that is no answer to the pending decision, collect', { decision: 'collect' }],
  ['move', enterRing(22), 'no-such-ring-space', 'the ring has no such space'],
  ['move', enterRing(-1), 'no-such-ring-space', 'the ring has no such space'],
  ['move with one of two moved', enterRing(22), 'no-such-ring-space', 'the ring has no such space'],
  ['move', enterRing(5), 'ring-space-taken', 'ring space 5 has no room for another of your handlers', { index: 5 }],
  ['move', stay(onRing(6)), 'no-handler-there', 'you have no handler there'],
  ['move', rest(onEgg(1)), 'no-handler-there', 'you have no handler there'],
  ['move with none ready', ENTER_TOWER, 'no-handler-there', 'you have no handler there'],
  ['move', stay(BREAK), 'handler-already-moved', 'that handler has already moved this round'],
  ['move', rest(incubating('tyche')), 'handler-incubating', 'that handler is incubating an egg'],
  ['move', rest(READY), 'handler-cannot-rest', 'a handler cannot go from the Ready Room to the Break Room'],
  ['move', claim(6), 'no-such-slot', 'the Hatching Ground has no such slot'],
  ['move', claim(2), 'no-egg-there', 'there is no egg in slot 2', { slot: 2 }],
  ['move', claim(5), 'no-egg-there', 'there is no egg in slot 5', { slot: 5 }],
  ['move', claim(1), 'egg-claimed', 'the brimstone-drake egg is claimed', { dragon: 'brimstone-drake' }],
  ['place', STOP, 'wrong-decision', 'that is no answer to the pending decision, place', { decision: 'place' }],
  ['place', place(2, 0, 'red'), 'no-egg-there', 'there is no egg in slot 2', { slot: 2 }],
  ['place', place(3, 2, 'red'), 'no-such-space', 'that egg has no such space'],
  ['place', place(3, 0, 'pink', 'yellow'), 'no-such-color', 'there is no such colour'],
  ['place', place(3, 0, 'black', 'pink'), 'no-such-color', 'there is no such colour'],
  ['place', place(3, 1, 'white'), 'element-not-stored', 'you have no white element', { color: 'white' }],
  ['place', place(3, 0, 'black', 'yellow'), 'not-a-joker', 'you cannot place black as another colour', { color: 'black' }],
  ['place with jokers', place(3, 0, 'red', 'yellow'), 'not-a-joker', 'you cannot place red as another colour', { color: 'red' }],
  ['place with jokers', place(3, 0, 'black', 'red'), 'element-does-not-fit', 'that space has no use for red', { color: 'red' }],
  ['place', place(0, 0, 'red'), 'space-complete', 'that space is complete'],
  ['place', place(3, 1, 'red'), 'mixing-not-allowed', 'you may not mix white', { color: 'white' }],
  ['place', place(0, 1, 'yellow'), 'element-does-not-fit', 'that space has no use for yellow', { color: 'yellow' }],
  ['place-more', place(0, 1, 'red'), 'same-space-only', 'this turn is for space 7 of slot 0 only', { slot: 0, space: 7 }],
  ['place-more', place(0, 7, 'black'), 'element-does-not-fit', 'that space has no use for black', { color: 'black' }],
  ['remove', remove(0, 8, 'red'), 'no-such-space', 'that egg has no such space'],
  ['remove', remove(0, 0, 'pink'), 'no-such-color', 'there is no such colour'],
  ['remove', remove(0, 0, 'blue'), 'color-not-offered', 'blue is not among the colours on offer', { color: 'blue' }],
  ['remove', remove(0, 1, 'red'), 'element-not-there', 'that space holds no red element', { color: 'red' }],
  ['remove', remove(0, 2, 'red'), 'element-not-there', 'that space holds no red element', { color: 'red' }],
  ['remove more', remove(1, 0, 'red'), 'same-egg-only', 'all the elements must come from the egg in slot 0', { slot: 0 }],
  ['adopt', chooseEgg(2), 'no-egg-there', 'there is no egg in slot 2', { slot: 2 }],
  ['adopt', chooseEgg(0), 'worth-too-much', 'whyte is worth more than 5 points', { dragon: 'whyte', maxPoints: 5 }],
  ['release', chooseEgg(1), 'egg-claimed', 'the brimstone-drake egg is claimed', { dragon: 'brimstone-drake' }],
  ['seize', chooseEgg(0), 'not-a-rivals-egg', 'no rival has claimed the whyte egg', { dragon: 'whyte' }],
  ['seize', chooseEgg(4), 'not-a-rivals-egg', 'no rival has claimed the void-whelp egg', { dragon: 'void-whelp' }],
  ['send', chooseHandler(incubating('void-wyvern')), 'handler-incubating', 'that handler is incubating an egg'],
  ['lose', chooseHandler(BREAK), 'no-handler-there', 'you have no handler there'],
  ['rob', chooseRival(0), 'no-such-rival', 'you have no such rival'],
  ['rob', chooseRival(4), 'no-such-rival', 'you have no such rival'],
  ['rob', chooseRival(1), 'rival-has-no-elements', 'seat 1 has no stored elements', { seat: 1 }],
  ['steal', chooseDragon('smaug'), 'no-such-dragon', 'there is no such dragon'],
  ['steal', chooseDragon('nature-whelp'), 'not-a-rivals-dragon', 'no rival owns nature-whelp', { dragon: 'nature-whelp' }],
  ['steal', chooseDragon('void-drake'), 'wrong-temperature', 'void-drake is not neutral', { dragon: 'void-drake', temperature: 'neutral' }],
  ['steal', chooseDragon('aeon-wyrm'), 'worth-too-much', 'aeon-wyrm is worth more than 9 points', { dragon: 'aeon-wyrm', maxPoints: 9 }],
  ['reorder', chooseDragon('whyte'), 'not-a-card-to-put-back', 'whyte is not among the cards left to put back', { dragon: 'whyte' }],
  ['return', chooseDragon('nature-whelp'), 'not-your-best-dragon', 'nature-whelp is not your most valuable dragon', { dragon: 'nature-whelp' }],
  ['offer', chooseDragon('aeon-wyrm'), 'not-your-dragon', 'you do not own aeon-wyrm', { dragon: 'aeon-wyrm' }],
  ['repay', chooseDragon('tyche'), 'not-your-dragon', 'you do not own tyche', { dragon: 'tyche' }],
];

describe('refusals', () => {
  it.each(REFUSALS.map((row) => [...row, undefined].slice(0, 5)))(
    'at %s, %j is refused as %s',
    (position, proposal, code, message, params) => {
      const kind = code === 'wrong-decision' ? 'illegal-state' : 'illegal-argument';

      expect(AT[position]().refusal(proposal)).toStrictEqual({
        kind,
        code,
        message,
        ...(params && { params }),
      });
    },
  );

  it('have no code that can’t occur', () => {
    expect(new Set(REFUSALS.map(([, , code]) => code))).toEqual(new Set(REFUSAL_CODES));
  });

  it.each(['fly', 'constructor'])('know no action called %s', (type) => {
    expect(AT.move().refusal({ type })).toEqual(unknownAction);
  });

  it('meet whatever a seat proposes out of turn', () => {
    expect(underlings.refusal(AT.move().state, 1, claim(1))).toEqual(unknownAction);
  });

  it('meet whatever is proposed after the end', () => {
    expect(underlings.refusal(during('place', {}).state, 0, PASS)).toEqual(unknownAction);
  });

  describe.each(Object.entries(AT))('at %s', (_, position) => {
    it('spare every offered action, unless it has a field too many', () => {
      const game = position();

      expect(game.actions.length).toBeGreaterThan(1);
      for (const action of game.actions) {
        expect(game.refusal(action)).toBeUndefined();
        expect(game.refusal({ ...action, extra: 1 })).toEqual(unknownAction);
      }
    });

    it('meet any field that holds rubbish, and change nothing', () => {
      const game = position();
      const before = JSON.stringify(game.state);
      const rubbish = [undefined, null, -1, 0.5, NaN, '0', '__proto__', [0], Object.create(null)];
      const proposals = game.actions.flatMap((action) =>
        Object.keys(action).flatMap((field) =>
          rubbish.map((junk) => ({ ...action, [field]: junk })),
        ),
      );

      expect(proposals.filter((proposal) => !game.refusal(proposal))).toEqual([]);
      expect(JSON.stringify(game.state)).toBe(before);
    });
  });
});

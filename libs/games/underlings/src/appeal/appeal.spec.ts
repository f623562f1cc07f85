import { range, seededRandom, silentTable } from '@turnstone/engine';
import {
  BREAK,
  DRAW_RANDOM,
  ENTER_TOWER,
  PASS,
  READY,
  STOP,
  TOWER,
  almostComplete,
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
} from '../../test';
import { scoresOf, underlings, type Action, type State } from '..';

/** The actions that appeal most. */
function favourites({ state }: { state: State }): Action[] {
  const [seat] = underlings.toAct(state);
  const actions = underlings.actions(state, seat);
  const appeals = actions.map(underlings.appeal(state, seat));
  return actions.filter((_, index) => appeals[index] === Math.max(...appeals));
}

/** Seat 0 has claimed the egg in slot 0. */
const tending = (phase, card, { handlers = [READY], elements = '', ...situation } = {}) =>
  during(phase, {
    ...situation,
    players: [{ handlers: [onEgg(0), ...handlers], elements: colors(elements) }],
    ground: { 0: card, ...situation.ground },
  });

describe('the appeal of a draw', () => {
  it.each([
    ['a colour that the egg lacks', 0, '', take('red')],
    ['chance over a common colour that it doesn’t lack', 1, '', DRAW_RANDOM],
    ['chance over a colour that is already in store', 0, 'r', DRAW_RANDOM],
    ['a rare colour over chance', 11, '', take('black')],
  ])('favours %s', (_, index, elements, action) => {
    const game = tending('draw', 'blood-whelp', { handlers: [onRing(index)], elements });

    expect(favourites(game)).toEqual([action]);
  });
});

describe('the appeal of a move', () => {
  const idle = (ground, situation = {}) => during('move', { ground, ...situation });

  it('favours the egg with the most points for the work', () => {
    expect(favourites(idle({ 0: 'void-whelp', 1: almostComplete('tyche'), 2: 'whyte' }))).toEqual([
      claim(1),
    ]);
  });

  it('counts the elements in store', () => {
    const ground = { 0: 'void-whelp', 1: 'brimstone-whelp' };

    expect(favourites(idle(ground, { players: [{ elements: colors('ro') }] }))).toEqual([claim(1)]);
    expect(favourites(idle(ground, { players: [{ elements: colors('bp') }] }))).toEqual([claim(0)]);
  });

  it.each([
    [5, claim(0)],
    [13, claim(1)],
    [15, claim(1)],
  ])('in round %i favours an egg that there is time for', (round, action) => {
    expect(favourites(idle({ 0: 'cordath', 1: 'void-whelp' }, { round }))).toEqual([action]);
  });

  it('counts on an egg that there is only just time for', () => {
    const threeShort = egg('chromatic-wyvern-blue', [], [], [], ['red'], ['yellow'], ['black']);
    const game = idle(
      { 0: threeShort, 1: almostComplete('void-whelp') },
      { round: 14, players: [{ handlers: [READY, READY, READY] }] },
    );

    expect(favourites(game)).toEqual([claim(0)]);
  });

  it('shuns an egg that needs a colour the bag lacks', () => {
    const ground = { 0: 'sky-wyvern', 1: 'void-whelp' };

    expect(favourites(idle(ground, { bag: colors('rybp') }))).toEqual([claim(1)]);
  });

  it.each([
    ['takes on', 'just a round', 'p', true],
    ['shuns', 'more', '', false],
  ])('%s a second egg that makes %s of work', (_verb, _work, elements, claims) => {
    const game = tending('move', almostComplete('tyche'), {
      ground: { 1: almostComplete('storm-whelp') },
      elements,
    });

    expect(favourites(game).some(({ type }) => type === 'claim')).toBe(claims);
  });

  it('favours an egg that brings a handler, while there is room for one', () => {
    const ground = { 0: 'iceshard-whelp', 1: 'opalescent-whelp', 2: 'storm-whelp' };
    const staffed = { players: [{ handlers: [READY, READY, READY, READY] }] };

    expect(favourites(idle(ground))).toEqual([claim(1)]);
    expect(favourites(idle(ground, staffed))).not.toEqual([claim(1)]);
  });

  it('gives up an egg whose colour a rival has hoarded, but waits for what lies on other eggs', () => {
    const needingWhite = (rival, ground = {}) =>
      during('move', {
        players: [{ handlers: [onEgg(0), READY], elements: ['red'] }, { elements: colors(rival) }],
        ground: { 0: 'blood-whelp', ...ground },
      });
    const lent = { 1: egg('sky-whelp', [], ['white']) };

    expect(favourites(needingWhite('wwwww'))).toEqual([rest(onEgg(0))]);
    expect(favourites(needingWhite('wwww', lent))).toContainEqual(stay(onEgg(0)));
  });

  it('sends nobody to the Field in the last round, when no draw is to come', () => {
    const game = tending('move', 'blood-whelp', { round: 15 });

    expect(favourites(game)).toEqual([stay(onEgg(0)), stay(READY)]);
  });

  it('takes on no second egg that the last round leaves no time for', () => {
    const game = tending('move', almostComplete('tyche'), {
      ground: { 1: 'void-whelp' },
      round: 15,
    });

    expect(favourites(game)).not.toContainEqual(claim(1));
  });

  it.each([
    ['the tower for white', 'blood-whelp', '', [ENTER_TOWER]],
    ['the ring for the rarest colour', 'water-whelp', '', [enterRing(11)]],
    ['a ring space that leads on to another need', 'undine-whelp', '', [enterRing(16)]],
    ['a rare colour now over the same a round later', 'blood-wyrm', '', [enterRing(11)]],
    ['waiting when nothing lacks', 'blood-whelp', 'rw', [stay(onEgg(0)), stay(READY)]],
  ])('favours %s', (_, card, elements, actions) => {
    expect(favourites(tending('move', card, { elements }))).toEqual(actions);
  });

  it('sends no second handler for a single element', () => {
    const game = tending('move', 'blood-whelp', { handlers: [READY, READY], elements: 'r' });

    expect(favourites(game.act(ENTER_TOWER, stay(READY)))).not.toContainEqual(ENTER_TOWER);
  });

  it('sends a second handler when the first is after another colour', () => {
    const game = tending('move', 'blood-whelp', { handlers: [READY, READY] });

    expect(favourites(game.act(enterRing(0), stay(READY)))).toEqual([ENTER_TOWER]);
  });

  it('sends nobody for a colour that the bag lacks', () => {
    const game = tending('move', 'blood-whelp', { elements: 'r', bag: colors('ryb') });

    expect(underlings.appeal(game.state, 0)(ENTER_TOWER)).toBeLessThan(0);
  });

  it('rides the ring while the next colour is needed, and otherwise leaves it', () => {
    const riding = (index) => tending('move', 'blood-whelp', { handlers: [onRing(index)] });

    expect(favourites(riding(4))).toEqual([stay(onRing(4))]);
    expect(favourites(riding(5))).toEqual([stay(onEgg(0)), rest(onRing(5))]);
  });
});

describe('the appeal of placing', () => {
  it('is only for the player’s own eggs', () => {
    const game = during('place', {
      players: [{ elements: ['yellow'] }, { handlers: [onEgg(0)] }],
      ground: { 0: 'sky-drake', 1: almostComplete('sky-whelp') },
    });

    expect(favourites(game)).toEqual([PASS]);
  });

  it('favours finishing a space over starting a mix', () => {
    expect(favourites(tending('place', 'steam-whelp', { elements: 'rb' }))).toEqual([
      place(0, 0, 'blue'),
    ]);
  });

  it('favours starting a mix over passing, and then finishes it', () => {
    const game = tending('place', 'steam-whelp', { elements: 'r' });
    const mixing = tending('place', 'steam-whelp', { elements: 'ry' }).act(place(0, 1, 'red'));

    expect(favourites(game)).toEqual([place(0, 1, 'red')]);
    expect(favourites(mixing)).toEqual([place(0, 1, 'yellow')]);
  });

  it('shuns an element that makes a space harder to finish', () => {
    expect(favourites(tending('place', 'water-whelp', { elements: 'o' }))).toEqual([PASS]);
  });

  it('shuns a mix that uses up what another space needs', () => {
    const { state } = tending('place', 'brimstone-whelp', { elements: 'r' });
    const appeal = underlings.appeal(state, 0);

    expect(appeal(place(0, 1, 'red'))).toBeLessThan(appeal(PASS));
  });

  it('spends a joker on the colour that is hardest to come by', () => {
    const game = during('place', {
      players: [{ handlers: [onEgg(0)], elements: ['black'], dragons: ['artifeles'] }],
      ground: { 0: 'sky-wyvern' },
    });

    expect(favourites(game)).toEqual([1, 3].map((space) => place(0, space, 'black', 'white')));
  });
});

describe('the appeal of an effect’s choices', () => {
  const ground = {
    0: egg('blood-drake', ['red']),
    1: egg('sky-whelp', ['yellow']),
    2: egg('brimstone-whelp', ['red']),
  };
  const own = { handlers: [onEgg(0)] };
  const hands = [{ dragons: ['nature-whelp', 'aeon-whelp'] }];

  it.each([
    [
      'a rival’s elements',
      'iceshard-wyvern',
      [own, { handlers: [onEgg(1)] }],
      [remove(1, 0, 'yellow')],
    ],
    [
      'loose elements to keep',
      'iceshard-wyvern',
      [{ handlers: [onEgg(0), onEgg(1)] }],
      [remove(2, 0, 'red')],
    ],
    [
      'stopping over harming its own',
      'iceshard-wyvern',
      [{ handlers: range(3).map(onEgg) }],
      [STOP],
    ],
    ['stopping over idle destruction', 'iceshard-whelp', [own], [STOP]],
    ['the biggest egg to adopt', 'steam-wyrm', [], [chooseEgg(1)]],
    ['no wild hatch', 'cordath', [], [STOP]],
    [
      'the richest rival',
      'ignatius',
      [{}, { elements: colors('r') }, { elements: colors('rr') }],
      [chooseRival(2)],
    ],
    ['the biggest dragon to steal', 'draceutrum', [{}, ...hands], [chooseDragon('aeon-whelp')]],
    [
      'a needed colour',
      'harvest-whelp',
      [{ handlers: [onEgg(2)], elements: ['red'] }],
      [take('yellow')],
    ],
  ])('favours %s', (_, dragon, players, actions) => {
    expect(favourites(hatchAtHome(dragon, { players, ground }))).toEqual(actions);
  });

  it('favours giving the smallest dragon away', () => {
    expect(favourites(hatchWild('cordath', 0, { players: hands }))).toEqual([
      chooseDragon('nature-whelp'),
    ]);
  });

  it.each([
    [incubating('tyche'), BREAK],
    [BREAK, READY],
    [READY, TOWER],
    [TOWER, onRing(0)],
    [onRing(0), onEgg(1)],
  ])('favours giving up a handler at %j over one at %j', (spared, kept) => {
    const game = hatchWild('keldroth', 5, {
      players: [{ handlers: [kept, spared, onEgg(0)] }],
      ground,
    });

    expect(favourites(game)).toEqual([chooseHandler(spared)]);
  });
});

describe('players who follow their appeal', () => {
  it.each([2, 4])('raise several dragons each among %i, and hatch nothing wild', (players) => {
    const table = silentTable(seededRandom(players));
    const state = underlings.setup(players, table);
    while (state.decision) {
      underlings.apply(state, state.decision.seat, favourites({ state })[0], table);
    }

    expect(state.ground.filter(({ kind }) => kind === 'wild')).toEqual([]);
    expect(state.players.flatMap(({ dragons }) => dragons).length / players).toBeGreaterThan(3);
    expect(Math.max(...scoresOf(state).map(({ points }) => points))).toBeGreaterThan(40);
  });
});

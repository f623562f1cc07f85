import { range, seededRandom, shuffle } from '@turnstone/engine';
import {
  READY,
  TOWER,
  chooseDragon,
  egg,
  from,
  hatchAtHome,
  hatchWild,
  incubating,
  inventoryOf,
  wild,
} from '../test';
import { underlings } from '.';

const situation = {
  players: [
    { dragons: ['tyche'], boons: ['tyche'], elements: ['red'], handlers: [READY, TOWER, READY] },
    { handlers: [incubating('whyte'), READY, TOWER] },
  ],
  ground: { 1: wild('sky-drake'), 2: egg('sky-whelp', ['yellow']) },
};

const POSITIONS = {
  'a move': () => from('move', situation),
  'a choice of colours': () => hatchAtHome('aeon-whelp', situation, from),
  'a chain of choices': () => hatchWild('keldroth', 0, situation, from),
  'a peek': () => hatchAtHome('lusura', situation, from),
};

/** Every object and array within a value. */
function partsOf(value: unknown): object[] {
  if (typeof value !== 'object' || value === null) return [];
  return [value, ...Object.values(value).flatMap(partsOf)];
}

function shared(one: object, other: object): object[] {
  const parts = new Set(partsOf(one));
  return partsOf(other).filter((part) => parts.has(part));
}

describe.each(Object.entries(POSITIONS))('during %s', (_, position) => {
  it('a spectator sees all but the order of the deck', () => {
    const game = position();
    const { deck, ...open } = game.state;
    const view = game.view('spectator');
    expect(view).toStrictEqual({ ...open, deckSize: deck.length, peek: [] });

    shuffle(game.state.deck, seededRandom(1));
    expect([game.view('spectator'), game.view(1)]).toEqual([view, view]);
  });

  it('an imagined state agrees with the view, and offers the same actions', () => {
    const game = position();
    const imagined = underlings.imagine(game.view(game.seat), seededRandom(1));

    expect(Object.keys(imagined).sort()).toEqual(Object.keys(game.state).sort());
    expect(underlings.view(imagined, game.seat)).toEqual(game.view(game.seat));
    expect(underlings.actions(imagined, game.seat)).toEqual(game.actions);
    expect(inventoryOf(imagined)).toEqual(inventoryOf(game.state));
  });

  it('copies share nothing with their originals', () => {
    const { state } = position();
    const view = underlings.view(state, 0);

    expect(underlings.clone(state)).toEqual(state);
    expect(shared(state, underlings.clone(state))).toEqual([]);
    expect(shared(state, view)).toEqual([]);
    expect(shared(view, underlings.imagine(view, seededRandom(1)))).toEqual([]);
  });
});

describe('an imagined deck', () => {
  it('is in a new order each time', () => {
    const view = POSITIONS['a move']().view(0);
    const decks = range(5).map((seed) => underlings.imagine(view, seededRandom(seed)).deck.join());

    expect(new Set(decks).size).toBe(5);
  });

  it('keeps the cards that the player is reordering on top', () => {
    const game = POSITIONS['a peek']();
    game.act(chooseDragon(game.deck[2]));

    expect(underlings.imagine(game.view(0), seededRandom(1)).deck.slice(-3)).toEqual(
      game.state.deck.slice(-3),
    );
  });
});

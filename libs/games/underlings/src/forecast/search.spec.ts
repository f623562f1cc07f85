import { range, silentTable } from '@turnstone/engine';
import { readFileSync } from 'node:fs';
import { READY, TOWER, aboutToHatchWild, completeEgg, egg, onEgg, stateOf } from '../../test';
import { DRAGONS, preview, underlings } from '..';
import { keyOf } from './shortcuts';

/** What seat 0 is told before completing the egg of `dragon` in slot 0. */
function foresee(dragon, situation, bound?) {
  const [game, action] = aboutToHatchWild(dragon, 0, situation);
  return preview(game.view(0), 0, action, bound);
}

const whelps = DRAGONS.map(({ id }) => id).filter((id) => /-(whelp|drake)/.test(id));

describe('a chain with choices', () => {
  // `draws` are what the server's chance gave for `deal`, up to the last of the moves.
  const games = JSON.parse(
    readFileSync(new URL('../../test/chain-previews.json', import.meta.url), 'utf8'),
  );

  it.each([
    ['five-eggs-hatch', [5, 4, 6, 2, 9]],
    ['three-eggs-hatch', [10, 6, 11]],
  ])('is followed to its end in the recorded game %s', (name, certain) => {
    const { players, draws, moves, action } = games[name];
    const table = silentTable({ below: () => draws.shift() });
    const state = underlings.setup(players, table);
    for (const move of moves) underlings.apply(state, move.seat, move.action, table);
    const { seat } = state.decision;

    expect(preview(underlings.view(state, seat), seat, action)).toMatchObject({
      until: 'choice',
      certain,
      possible: [],
      cutShort: null,
      everybodyLoses: 'no',
    });
  });

  it('may hatch an egg that one of several choosers could abandon', () => {
    const players = [{ handlers: [READY, READY, onEgg(5)] }, { handlers: [READY, READY, TOWER] }];
    const ground = { 2: 'tyche', 5: completeEgg('sky-whelp') };

    expect(foresee('keldroth', { players, ground })).toMatchObject({ certain: [0], possible: [5] });
  });

  it('sees that a trade can earn the third handler, and so cost a claim', () => {
    const players = [
      { dragons: ['sky-whelp', 'tiamat'], catchUps: 2 },
      { dragons: ['void-whelp', 'water-whelp'], catchUps: 2 },
      { handlers: [onEgg(5), READY] },
    ];
    const ground = { 1: 'cordath', 4: 'keldroth', 5: completeEgg('blood-whelp') };

    expect(foresee('aeon-wyrm', { players, ground })).toMatchObject({
      certain: [0, 1, 4],
      possible: [5],
    });
  });

  it('follows every trade among six players with many dragons', () => {
    const players = range(6).map((seat) => ({
      dragons: whelps.slice(seat * 6, seat * 6 + (seat ? 6 : 5)),
    }));

    expect(foresee('aeon-wyrm', { players, ground: { 1: 'cordath', 4: 'tyche' } })).toMatchObject({
      certain: [0, 1, 4],
      cutShort: null,
    });
  });

  it('says so when there are too many to try, and rules out no egg', () => {
    const players = [{}, { handlers: [READY, READY, onEgg(5)] }];
    const ground = { 1: 'keldroth', 3: 'tyche', 5: egg('sky-whelp') };

    expect(foresee('aeon-wyrm', { players, ground }, 1)).toMatchObject({
      certain: [0, 1, 3],
      possible: [5],
      cutShort: 'bound',
      everybodyLoses: 'unknown',
    });
  });

  it.each(['tiamat', 'apiara'])(
    'is then not sure of an egg that %s might get replaced',
    (dragon) => {
      const players = [{ handlers: [READY, READY, TOWER] }];
      const ground = { 1: 'keldroth', 3: 'tyche', 4: dragon };

      expect(foresee('aeon-wyrm', { players, ground }, 0).certain).toEqual([0, 1]);
    },
  );
});

describe('two branches that differ in who owns which dragon', () => {
  const keyWith = (dragons, situation) =>
    keyOf({
      state: stateOf({ ...situation, players: [{ dragons }] }, 'place'),
      hatched: [],
      hidden: [],
      swarm: 'none',
    });

  it.each([
    ['are merged as a rule', { ground: { 0: 'whyte' } }, true],
    ['are kept apart if the deck is short', { deck: ['whyte'] }, false],
    [
      'are kept apart if a white mix could spoil',
      { ground: { 0: egg('aerillia', ['red']) } },
      false,
    ],
  ])('%s', (_, situation, merged) => {
    expect(keyWith(['tyche'], situation) === keyWith(['tiamat'], situation)).toBe(merged);
  });
});

describe('a chain with hidden cards', () => {
  it('is followed past a deal that it never comes back to', () => {
    expect(foresee('aeon-wyrm', { ground: { 1: 'apiara', 3: 'tyche' } })).toMatchObject({
      until: 'chance',
      certain: [0, 1, 3],
      cutShort: null,
    });
  });

  it.each([
    ['hatches its neighbours', 'sky-wyrm'],
    ['adds to its neighbours', 'sky-whelp'],
    ['floods', 'delons'],
  ])('is cut short by a dragon that %s', (_, dragon) => {
    expect(foresee('aeon-wyrm', { ground: { 1: 'tiamat', 3: dragon, 4: 'tyche' } })).toMatchObject({
      certain: [0, 1, 3],
      cutShort: 'chance',
    });
  });
});

// A card that broke one of these would need `meetsHiddenCard` or `doomedSlots` to know of it.
describe('the search relies on it that', () => {
  const kinds = (effects) => effects.map(({ kind }) => kind);

  it('one card alone reshuffles its neighbours', () => {
    expect(DRAGONS.filter(({ wild }) => kinds(wild).includes('reshuffle-adjacent'))).toHaveLength(
      1,
    );
  });

  it('only a gain of handlers follows a domestic effect, so that no draw bears on an egg', () => {
    const following = DRAGONS.flatMap(({ domestic }) => kinds(domestic.slice(1)));
    expect(new Set(following)).toEqual(new Set(['gain-handlers']));
  });

  it('no adopted dragon picks an unclaimed egg, which might be the one just dealt', () => {
    const most = Math.max(
      ...DRAGONS.flatMap(({ domestic }) =>
        domestic.map((e) => (e.kind === 'adopt-egg' ? e.maxPoints : 0)),
      ),
    );
    const adoptable = DRAGONS.filter(({ points }) => points <= most);
    const effects = adoptable.flatMap(({ domestic }) => kinds(domestic));
    expect(effects.filter((kind) => kind === 'adopt-egg' || kind === 'release-egg')).toEqual([]);
  });
});

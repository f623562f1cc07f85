import { eventsFor, firstStep, range, seededRandom, silentTable } from '@turnstone/engine';
import { FULL_BAG, READY, cardsInPlay, egg, pileOf } from '../test';
import { DRAGONS, setUp, tableSizeOf, underlings } from '.';

const start = (players: number, seed = 1) => firstStep(underlings, players, seededRandom(seed));

describe('setting up', () => {
  it('is for two to six players', () => {
    expect(underlings).toMatchObject({ id: 'underlings', players: { min: 2, max: 6 } });
    expect(() => start(1)).toThrow(RangeError);
    expect(() => start(7)).toThrow(RangeError);
  });

  it('offers its clocks fastest first', () => {
    expect(underlings.clocks?.map(({ bankSeconds }) => bankSeconds / 60)).toEqual([5, 10, 20]);
  });

  it.each([
    { players: 2, rounds: 15, columns: 3, rows: 2, maxHandlers: 4 },
    { players: 3, rounds: 13, columns: 4, rows: 3, maxHandlers: 5 },
    { players: 4, rounds: 12, columns: 4, rows: 4, maxHandlers: 6 },
    { players: 5, rounds: 12, columns: 4, rows: 4, maxHandlers: 6 },
    { players: 6, rounds: 12, columns: 4, rows: 4, maxHandlers: 6 },
  ])('lays out $columns × $rows eggs for $players players', ({ players, ...size }) => {
    const { state } = start(players);

    expect(tableSizeOf(state)).toEqual(size);
    expect(state.ground).toEqual(cardsInPlay(state).map((dragon) => egg(dragon)));
    expect(state.ground).toHaveLength(size.columns * size.rows);
    expect([...cardsInPlay(state), ...state.deck].sort()).toEqual(DRAGONS.map((d) => d.id).sort());
    expect(state.leftOut).toEqual([]);
  });

  it.each([2, 6])('gives each of %i players two idle handlers and their first draws', (players) => {
    const { state } = start(players);

    expect(state.players).toHaveLength(players);
    for (const player of state.players) {
      expect(player).toMatchObject({ dragons: [], incubator: [], boons: [], catchUps: 0 });
      expect(player.handlers).toEqual([0, 1].map((id) => ({ id, place: READY, mayMove: true })));
      expect(Object.values(player.elements).reduce((sum, count) => sum + count)).toBe(2);
    }
    expect(state).toMatchObject({ round: 1, phase: 'move', delay: 0, swarm: null, ending: null });
    expect(underlings.toAct(state)).toEqual([state.leader]);
    expect(underlings.outcome(state)).toBeUndefined();
  });

  it('starts from a bag of 100', () => {
    const { state, announcements } = start(2);
    const drawn = announcements.flatMap(({ event }) => ('color' in event ? [event.color] : []));

    for (const [color, count] of Object.entries(pileOf(drawn))) state.bag[color] += count;
    expect(state.bag).toEqual(FULL_BAG);
  });

  it('leaves the leader and the deal to chance', () => {
    const states = range(30).map((seed) => start(4, seed).state);

    expect(new Set(states.map(({ leader }) => leader))).toEqual(new Set([0, 1, 2, 3]));
    expect(new Set(states.map(({ deck }) => deck.join())).size).toBe(30);
  });

  it('announces the deal, the round and its phases', () => {
    const { state, announcements, revealed } = start(2);
    const events = eventsFor(announcements, 'spectator');

    expect(revealed).toBe(true);
    expect(events.filter(({ type }) => type !== 'element-drawn')).toEqual([
      ...cardsInPlay(state).map((dragon, slot) => ({ type: 'egg-dealt', slot, dragon })),
      { type: 'round-started', round: 1, leader: state.leader },
      { type: 'phase-started', phase: 'draw' },
      { type: 'phase-started', phase: 'move' },
    ]);
  });
});

describe('an arranged game', () => {
  const table = silentTable(seededRandom(1));

  it('deals a given deck from its first card, with a given leader', () => {
    const deck = DRAGONS.slice(0, 8).map(({ id }) => id);
    const state = setUp(2, table, { deck, leader: 1 });

    expect(cardsInPlay(state)).toEqual(deck.slice(0, 6));
    expect(state.deck).toEqual([deck[7], deck[6]]);
    expect(state.leftOut).toHaveLength(82);
    expect(underlings.toAct(state)).toEqual([1]);
  });

  it('leaves empty the slots that a short deck can’t fill', () => {
    const { ground } = setUp(2, table, { deck: ['tyche'] });

    expect(ground).toEqual([egg('tyche'), ...range(5).map(() => ({ kind: 'empty' }))]);
  });

  it.each([
    [{ deck: ['smaug'] }, 'A deck is made of different dragons'],
    [{ deck: ['tyche', 'tyche'] }, 'A deck is made of different dragons'],
    [{ leader: 2 }, 'There is no seat 2'],
    [{ leader: -1 }, 'There is no seat -1'],
  ])('rejects %j', (arrangement, message) => {
    expect(() => setUp(2, table, arrangement)).toThrow(message);
  });
});

import type { Game } from './game';
import { seededRandom } from './random';
import { illegalArgument, unknownAction } from './refusal';
import { eventsFor, firstStep, nextStep, type Step } from './step';

interface Pot {
  coins: number[];
  turn: number | null;
}
type Action = { type: 'add'; coins: number[] } | { type: 'look' } | { type: 'spill' };

const offered: Action[] = [{ type: 'add', coins: [1, 2] }, { type: 'look' }, { type: 'spill' }];
const tooMany = illegalArgument('too-many', 'that is too many coins');
const played: Action[] = [];

const pot = {
  id: 'pot',
  players: { min: 2, max: 3 },
  setup(_players, table) {
    table.emit({ type: 'opened' });
    return { coins: [], turn: 0 };
  },
  clone: (state) => ({ ...state, coins: [...state.coins] }),
  toAct: ({ turn }) => (turn === null ? [] : [turn]),
  actions: () => offered,
  refusal: (_state, _seat, { coins }) => (coins === 99 ? tooMany : undefined),
  apply(state, seat, action, table) {
    played.push(action);
    state.coins.push(...(action.type === 'add' ? action.coins : [0]));
    if (action.type === 'spill') throw new Error('A fault in the rules');
    if (action.type !== 'look') return;
    table.reveal();
    table.emit({ type: 'saw' }, { only: seat });
    table.emit({ type: 'looked' }, { except: seat });
    table.emit({ type: 'done' });
  },
} as Game<Pot, Action>;

const random = seededRandom(1);
const opening = (): Pot => ({ coins: [], turn: 0 });
const play = (proposal: object, seat = 0, state = opening()) =>
  nextStep(pot, state, seat, proposal as Action, random);

describe('the first step', () => {
  it('has the state and the events of the set-up', () => {
    expect(firstStep(pot, 3, random)).toEqual({
      state: opening(),
      announcements: [{ event: { type: 'opened' } }],
      revealed: false,
    });
  });

  it.each([1, 4, 2.5, NaN])('is not for %d players', (players) => {
    expect(() => firstStep(pot, players, random)).toThrow('pot is for 2 to 3 players');
  });
});

describe('the next step', () => {
  it('plays the game’s own action, whatever the order of the proposal’s fields', () => {
    expect(play({ coins: [1, 2], type: 'add' })).toMatchObject({
      state: { coins: [1, 2] },
      revealed: false,
    });
    expect(played.at(-1)).toBe(offered[0]);
  });

  it('leaves the state before as it was, even if the rules throw', () => {
    const before = opening();

    play(offered[0], 0, before);
    expect(() => play({ type: 'spill' }, 0, before)).toThrow('A fault in the rules');

    expect(before).toEqual(opening());
  });

  it('tells each viewer only their events, and says that something was revealed', () => {
    const { announcements, revealed } = play({ type: 'look' }) as Step;
    const heardBy = (viewer: number | 'spectator') =>
      eventsFor(announcements, viewer).map(({ type }) => type);

    expect(revealed).toBe(true);
    expect(heardBy(0)).toEqual(['saw', 'done']);
    expect(heardBy(1)).toEqual(['looked', 'done']);
    expect(heardBy('spectator')).toEqual(['looked', 'done']);
  });

  it.each([
    ['not-your-turn', 1, 0],
    ['game-over', 0, null],
  ])('is refused as %s', (code, seat, turn) => {
    expect(play(offered[0], seat, { coins: [], turn })).toMatchObject({
      refusal: { kind: 'illegal-state', code },
    });
  });

  it('is refused with the game’s reason', () => {
    expect(play({ type: 'add', coins: 99 })).toEqual({ refusal: tooMany });
  });

  it.each([
    { type: 'add' },
    { type: 'add', coins: [2, 1] },
    { type: 'add', coins: ['1', '2'] },
    { type: 'add', coins: [1, 2, 3] },
    { type: 'add', coins: { 0: 1, 1: 2 } },
    { type: 'look', twice: true },
  ])('is refused for %j, which is not on offer, though the game sees no fault', (proposal) => {
    expect(play(proposal)).toEqual({ refusal: unknownAction });
  });
});

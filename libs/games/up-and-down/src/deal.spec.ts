import { eventsFor, firstStep, range, seededRandom } from '@turnstone/engine';
import { deck, upAndDown } from '.';

const deal = (seed: number, players = 2) => firstStep(upAndDown, players, seededRandom(seed));

describe('the deal', () => {
  const { state, announcements, revealed } = deal(1);
  const view = upAndDown.view(state, 0);

  it('gives each player five cards and a stack of twenty, and turns up two', () => {
    const counts = { handCount: 5, stackCount: 20 };
    expect(view).toMatchObject({ players: [counts, counts], buried: [[], []] });
    expect(view).toMatchObject({ passes: 0, idleTurns: 0, ending: null });
  });

  it('uses every card once', () => {
    const held = state.players.flatMap(({ hand, stack }) => [...hand, ...stack]);
    expect([...held, ...view.piles].sort()).toEqual([...deck].sort());
    expect(new Set(deck).size).toBe(52);
  });

  it('announces the piles and the starter, and cannot be taken back', () => {
    expect(eventsFor(announcements, 'spectator')).toEqual([
      { type: 'dealt', starter: view.turn, piles: view.piles },
    ]);
    expect(revealed).toBe(true);
  });

  it('depends on chance alone', () => {
    expect(deal(1).state).toEqual(state);
    expect(deal(2).state.players).not.toEqual(state.players);
  });

  it('lets either player start', () => {
    const starters = range(20).flatMap((seed) => upAndDown.toAct(deal(seed).state));
    expect(new Set(starters)).toEqual(new Set([0, 1]));
  });

  it.each([1, 3])('is not for %i players', (players) => {
    expect(() => deal(1, players)).toThrow('up-and-down is for 2 to 2 players');
  });
});

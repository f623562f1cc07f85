import { pick, range, seededRandom, shuffle, silentTable, type Random } from '@turnstone/engine';
import { isDeepStrictEqual } from 'node:util';
import { coursesOf, volatilePosition } from '../../test/chains';
import { preview, underlings, type Action, type State } from '..';

/** How often each sort of preview was checked, to show that the positions are rich enough. */
type Tally = Record<string, number>;

/** Holds the previews of an action, in full and with hardly any search, against real play. */
function check(state: State, action: Action, random: Random, tally: Tally): string[] {
  const { seat } = state.decision;
  const view = underlings.view(state, seat);
  const full = preview(view, seat, action);
  const plays = [state, ...otherDecks(state, full.until === 'end' ? 0 : 3, random)].map((dealt) =>
    coursesOf(dealt, action, random, dealt === state ? 150 : 10),
  );
  const courses = plays.flatMap((play) => play.courses);
  const faults = [];
  const claim = (what: string, holds: boolean) => holds || faults.push(what);

  for (const foreseen of [full, preview(view, seat, action, 2)]) {
    const { events, certain, possible, cutShort, everybodyLoses } = foreseen;
    for (const { hatched, newEggHatched, lost, events: heard } of courses) {
      claim('the events came first', isDeepStrictEqual(heard.slice(0, events.length), events));
      claim(
        'the certain happened',
        certain.every((slot) => hatched.includes(slot)),
      );
      claim(
        'only the possible happened',
        hatched.every((slot) => [...certain, ...possible].includes(slot)),
      );
      claim('it said that more may follow', !newEggHatched || cutShort !== null);
      claim('the end was as foreseen', everybodyLoses !== (lost ? 'no' : 'yes'));
    }
    const sorts = [`cut short by ${cutShort}`, `loses: ${everybodyLoses}`];
    for (const sort of sorts) tally[sort] = (tally[sort] ?? 0) + 1;
  }

  if (full.cutShort === null && plays[0].all) {
    const { courses } = plays[0];
    const howOften = (happens) =>
      ['no', 'maybe', 'yes'][+courses.some(happens) + +courses.every(happens)];
    const slots = (often: string) =>
      [...view.ground.keys()].filter(
        (slot) => howOften(({ hatched }) => hatched.includes(slot)) === often,
      );
    claim(
      'nothing else is certain',
      isDeepStrictEqual(
        slots('yes'),
        full.certain.toSorted((a, b) => a - b),
      ),
    );
    claim('the possible can happen', isDeepStrictEqual(slots('maybe'), full.possible));
    claim('the risk is real', howOften(({ lost }) => lost) === full.everybodyLoses);

    const told = full.events.filter(({ type }) => type === 'hatched-wild').length;
    const sorts = [
      told > 0 && 'hatches',
      full.certain.length > told && `certain after ${full.until}`,
      full.possible.length > 0 && 'possible',
    ];
    for (const sort of sorts.filter(Boolean)) tally[sort] = (tally[sort] ?? 0) + 1;
  }
  return [...new Set(faults)].map((fault) => `Untrue of ${JSON.stringify(action)}: ${fault}`);
}

/** Other orders of the deck that the player's view allows, the first with any swarm on top. */
function otherDecks(state: State, count: number, random: Random): State[] {
  if (state.decision.kind === 'reorder-deck') return [];
  return range(count).map((index) => {
    const deck = shuffle([...state.deck], random);
    if (index === 0) deck.sort((a, b) => +(a === state.swarm) - +(b === state.swarm));
    return { ...state, deck };
  });
}

it('is true of every move of random games, for 2 to 6 players', () => {
  const tally: Tally = {};
  for (const seed of range(10)) {
    const random = seededRandom(seed);
    const state = underlings.setup(2 + (seed % 5), silentTable(random));
    while (state.decision) {
      const action = pick(underlings.actions(state, state.decision.seat), random);
      expect({ seed, faults: check(state, action, random, tally) }).toEqual({ seed, faults: [] });
      underlings.apply(state, state.decision.seat, action, silentTable(random));
    }
  }
  expect(tally.hatches).toBeGreaterThan(5);
});

it('is true of staged chains, and of every choice along them', () => {
  const tally: Tally = {};
  for (const seed of range(1500)) {
    const random = seededRandom(seed);
    const state = volatilePosition(seed);
    for (let first = true; state.decision && (first || state.chain.length > 0); first = false) {
      const actions = underlings.actions(state, state.decision.seat);
      const risky = actions.filter((action) =>
        action.type === 'place' ? action.slot === 0 && action.space === 0 : action.type === 'rest',
      );
      const action = pick(risky.length > 0 ? risky : actions, random);
      expect({ seed, faults: check(state, action, random, tally) }).toEqual({ seed, faults: [] });
      underlings.apply(state, state.decision.seat, action, silentTable(random));
    }
  }
  const sorts = [
    ...['possible', 'certain after choice', 'certain after chance'],
    ...['cut short by chance', 'cut short by bound'],
    ...['loses: yes', 'loses: maybe', 'loses: unknown'],
  ];
  expect(sorts.filter((sort) => !(tally[sort] >= 5))).toEqual([]);
});

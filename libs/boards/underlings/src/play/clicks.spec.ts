import {
  claimantOf,
  legalActions,
  underlings,
  type Action,
  type State,
} from '@turnstone/underlings';
import { eventfulGame, sample } from '../../test/games';
import { click, marksFor } from './clicks';
import { dockOffers } from './offers';
import { onlyOn, routesFor, type Route } from './routes';

const sorted = (actions: Iterable<Action>) =>
  [...new Set([...actions].map((one) => JSON.stringify(one)))].sort();

function routesOf(state: State): Route[] {
  const [seat] = underlings.toAct(state);
  const view = underlings.view(state, seat);
  const legal = legalActions(view, seat);
  return routesFor(view, legal, dockOffers(view, legal));
}

/** Follows every mark. It would never end if a marked click could lead in a circle. */
function* reachable(routes: Route[], selection: string[] = []): Generator<Action> {
  const marks = [...marksFor(routes, selection).keys()];
  if (marks.length === 0) throw new Error(`Nothing to click after ${selection.join()}`);
  for (const spot of marks) {
    const result = click(routes, selection, spot);
    if ('action' in result) yield result.action;
    else yield* reachable(routes, result.selection);
  }
}

const positions = sample(15, 8, ({ state }) => {
  if (!state.decision) return [];
  const actions = underlings.actions(state, state.decision.seat);
  const entries = actions.filter((action) => action.type === 'enter-ring');
  const sharesRing = actions.some(
    (one) =>
      one.type === 'stay' && one.at === 'ring' && entries.some(({ index }) => index === one.index),
  );
  return [
    `${state.decision.kind}`,
    ...(actions.some((action) => 'as' in action) ? ['a joker'] : []),
    ...(sharesRing ? ['a shared ring space'] : []),
  ];
});

function expectAllReachable(state: State) {
  const [seat] = underlings.toAct(state);
  expect(sorted(reachable(routesOf(state)))).toEqual(sorted(underlings.actions(state, seat)));
}

it('is tried on all 17 kinds of decision, jokers and shared ring spaces', () => {
  expect(positions.size).toBe(19);
});

it.each([...positions])('reaches the legal actions, and no others: %s', (_, moments) => {
  for (const { state } of moments) expectAllReachable(state);
});

it.each([0, 1])('reaches every legal action throughout game %i', (seed) => {
  for (const { state } of eventfulGame(seed)) if (state.decision) expectAllReachable(state);
});

it.each([0, 1])('never puts an element on somebody else’s egg at once in game %i', (seed) => {
  const targets = [...eventfulGame(seed)].flatMap(({ state }) => {
    const routes = state.decision ? routesOf(state) : [];
    return [...marksFor(routes, []).keys()]
      .map((spot) => click(routes, [], spot))
      .filter((result) => 'action' in result && result.action.type === 'place')
      .map(({ action }) =>
        claimantOf(state, action.slot) === state.decision.seat ? 'own' : 'other',
      );
  });
  expect(new Set(targets)).toEqual(new Set(['own']));
});

it('plays nothing by a click on a card', () => {
  const marked = [...positions.values()]
    .flat()
    .flatMap(({ state }) => [...marksFor(routesOf(state), []).keys()]);
  expect(marked.filter((spot) => /^(slot|player):/.test(spot))).toEqual([]);
});

describe('a click', () => {
  const place = (space: number, color: 'red' | 'yellow'): Action => ({
    type: 'place',
    slot: 0,
    space,
    color,
  });
  const [{ state }] = eventfulGame(0);
  state.players[0].handlers[0].place = { at: 'egg', slot: 0 };
  const view = { ...underlings.view(state, 0), decision: { kind: 'place', seat: 0 } as const };
  const routes = routesFor(
    view,
    [place(0, 'red'), place(1, 'red'), place(1, 'yellow'), { type: 'pass' }],
    [],
  );

  it('plays at once when it can mean only one action', () => {
    expect(click(routes, [], 'space:0:0')).toEqual({ action: place(0, 'red') });
    expect(click(routes, [], 'stored:0:yellow')).toEqual({ action: place(1, 'yellow') });
  });

  it('otherwise selects, and a second one lets go', () => {
    expect(click(routes, [], 'space:0:1')).toEqual({ selection: ['space:0:1'] });
    expect(click(routes, ['space:0:1'], 'space:0:1')).toEqual({ selection: [] });
  });

  it('in an egg’s sheet, leads to no other egg', () => {
    const [first] = view.ground.filter((card) => card.kind === 'egg');
    const elsewhere: Action = { type: 'place', slot: 1, space: 0, color: 'blue' };
    const legal = onlyOn(view, first.dragon, [place(0, 'red'), elsewhere, { type: 'pass' }]);
    expect(legal).toEqual([place(0, 'red'), { type: 'pass' }]);
  });

  it('never plays on something that is not marked', () => {
    expect(click(routes, ['space:0:1'], 'space:0:0')).toEqual({ selection: ['space:0:0'] });
  });
});

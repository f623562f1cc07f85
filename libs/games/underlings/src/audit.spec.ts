import { at, seededRandom, silentTable } from '@turnstone/engine';
import { setUp, underlings, type Place, type State } from '.';
import { eggAt } from './hatching-ground';

const first = (state: State) => at(state.players, 0);

function stand(state: State, ...places: Place[]): void {
  first(state).handlers = places.map((place, id) => ({ id, place, mayMove: false }));
}

const tower: Place = { at: 'tower' };

it.each<[string, (state: State) => unknown]>([
  ['there are 19 red elements, not 20', ({ bag }) => bag.red--],
  ['there are 6 white elements, not 5', (state) => first(state).elements.white++],
  [
    'there are 6 black elements, not 5',
    (state) => at(eggAt(state, 0).spaces, 0).elements.push({ color: 'black', as: 'red' }),
  ],
  [
    'a pile holds fewer than no elements of some colour',
    (state) => [(state.bag.blue += 21), (first(state).elements.blue -= 21)],
  ],
  ['there are 89 cards', ({ leftOut }) => leftOut.pop()],
  ['there are 91 cards', (state) => first(state).dragons.push('aeon-whelp')],
  ['aeon-whelp is in two places', ({ leftOut }) => (leftOut[0] = 'aeon-whelp')],
  ['joker is not a card', ({ leftOut }) => (leftOut[0] = 'joker')],
  ['a player has 1 handlers', (state) => stand(state, tower)],
  ['a player has 5 handlers', (state) => stand(state, tower, tower, tower, tower, tower)],
  [
    'two handlers claim slot 0',
    (state) => stand(state, { at: 'egg', slot: 0 }, { at: 'egg', slot: 0 }),
  ],
  [
    'a handler stands on an egg that is gone',
    (state) => stand(state, tower, { at: 'egg', slot: 1 }),
  ],
  [
    'a handler incubates an egg that is gone',
    (state) => stand(state, tower, { at: 'incubator', dragon: 'aeon-whelp' }),
  ],
])('notices that %s', (fault, tamper) => {
  const state = setUp(2, silentTable(seededRandom(1)), { deck: ['aeon-whelp'] });
  expect(underlings.audit?.(state)).toBeUndefined();
  tamper(state);
  expect(underlings.audit?.(state)).toBe(fault);
});

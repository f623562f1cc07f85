import type { Game } from './game';
import { upgradeState } from './upgrade';

const through = (version: number) => (state: { path: number[] }) => ({
  path: [...state.path, version],
});
const game = { id: 'old', stateVersion: 4, migrations: { 2: through(2), 3: through(3) } } as Game;

it.each([
  [4, []],
  [3, [3]],
  [2, [2, 3]],
])('takes a state of version %i through the migrations %j', (version, path) => {
  expect(upgradeState(game, { path: [] }, version)).toEqual({ path });
});

it.each([1, 5])('refuses a state of version %i', (version) => {
  expect(() => upgradeState(game, { path: [] }, version)).toThrow(`version ${version}`);
});

import { Clock, limits, NewTable } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { catalog } from '.';

it('offers each game once, under the id that scripts rely on', () => {
  const ids = catalog.map(({ id }) => id);

  expect(ids).toEqual(expect.arrayContaining(['underlings', 'up-and-down']));
  expect(new Set(ids).size).toBe(ids.length);
});

describe.each(catalog)('$id', ({ id, players, clocks = [], stateVersion, migrations = {} }) => {
  it('can be asked for, with all its seats', () => {
    expect(NewTable.parse({ game: id, seats: [] }).game).toBe(id);
    expect(players.max).toBeLessThanOrEqual(limits.seats);
  });

  it('suggests clocks that a table can have, fastest first', () => {
    const banks = clocks.map(({ bankSeconds }) => bankSeconds);

    for (const clock of clocks) Clock.parse({ kind: 'live', ...clock });
    expect(banks).toEqual(banks.toSorted((one, other) => one - other));
  });

  it('can read every state that it has ever stored', () => {
    expect(Object.keys(migrations).map(Number)).toEqual(range(stateVersion).slice(1));
  });
});

import { catalog } from '@turnstone/catalog';
import { boards } from './boards';

it('has a board for every game in the catalog, in the same order', () => {
  expect(boards.map(({ id }) => id)).toEqual(catalog.map(({ id }) => id));
});

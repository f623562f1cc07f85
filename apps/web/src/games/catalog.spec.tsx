import { renderToStaticMarkup } from 'react-dom/server';
import { CatalogProvider, useBoards } from './catalog';

function Ids() {
  return useBoards()
    .map(({ id }) => id)
    .join();
}

it.each([
  [['underlings', 'up-and-down'], 'underlings,up-and-down'],
  [['up-and-down', 'underlings'], 'up-and-down,underlings'],
  [['no-board-yet', 'up-and-down'], 'up-and-down'],
])('offers the boards of the catalog %j, in its order', (ids, offered) => {
  const page = (
    <CatalogProvider games={ids.map((id) => ({ id }))}>
      <Ids />
    </CatalogProvider>
  );

  expect(renderToStaticMarkup(page)).toBe(offered);
});

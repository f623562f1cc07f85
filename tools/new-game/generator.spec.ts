import { addProjectConfiguration } from '@nx/devkit';
import { createTree } from '@nx/devkit/testing';
import { CATALOG } from './catalog.mjs';
import newGame from './generator.mjs';

// That the game works is for .ci/new-game, which runs its tests and plays it.

function workspace(list = '[hearts, underlings]') {
  const tree = createTree();
  // Formatting is slow, and would touch the files that are set up here.
  tree.delete('.prettierrc');
  addProjectConfiguration(tree, 'engine', { root: 'libs/engine' });
  addProjectConfiguration(tree, 'hearts', { root: 'libs/games/hearts' });
  tree.write('libs/boards/sketch/notes.txt', 'Mine');
  tree.write(
    CATALOG,
    `import type { Game } from '@turnstone/engine';
import { hearts } from '@turnstone/hearts';
import { underlings } from '@turnstone/underlings';

export const catalog: readonly Game[] = ${list};
`,
  );
  return tree;
}

const changesIn = (tree) => tree.listChanges().map(({ path, content }) => `${path}\n${content}`);

it('writes three projects, and changes no file but the catalog', async () => {
  const tree = workspace();
  const before = changesIn(tree);

  await newGame(tree, { id: 'high-stakes' });

  const places = changesIn(tree)
    .filter((change) => !before.includes(change))
    .map((change) => change.match(/^.*?(high-stakes|$)/m)[0]);
  expect([...new Set(places)].sort()).toEqual([
    'apps/e2e/src/games/high-stakes',
    'libs/boards/high-stakes',
    CATALOG,
    'libs/games/high-stakes',
  ]);
  expect(tree.read(CATALOG, 'utf8')).toMatch(/hearts.;\nimport { highStakes } from .+\nimport/);
  expect(tree.read(CATALOG, 'utf8')).toContain('[hearts, underlings, highStakes]');
});

it.each([
  ['High Stakes', 'high-stakes', 'highStakes'],
  [' HighStakes_2 ', 'high-stakes-2', 'highStakes2'],
  ['LUDO', 'ludo', 'ludo'],
  ['switch', 'switch', 'switchGame'],
  ['undefined', 'undefined', 'undefinedGame'],
  ['rules', 'rules', 'rulesGame'],
])('takes "%s" for the id %s, and exports it as %s', async (typed, id, exportName) => {
  const tree = workspace();

  await newGame(tree, { id: typed });

  expect(tree.read(`libs/games/${id}/src/game.ts`, 'utf8')).toContain(`const ${exportName}:`);
  expect(tree.read(CATALOG, 'utf8')).toContain(`underlings, ${exportName}]`);
});

it.each([
  [undefined, 'Give the game an id'],
  ['7-wonders', 'start with a letter'],
  ['../up', 'use only the letters a to z'],
  ['mäxchen', 'use only the letters a to z'],
  ['a'.repeat(41), 'at most 40 characters'],
  ['chess-board', '-board and -e2e'],
  ['test', 'a folder of that name'],
  ['Hearts', '"hearts" is taken by libs/games/hearts'],
  ['engine', '"engine" is taken by libs/engine'],
  ['sketch', '"sketch" is taken by libs/boards/sketch'],
])('refuses the id %s', async (id, error) => {
  await expect(newGame(workspace(), { id })).rejects.toThrow(error);
});

it('says so if the catalog is no longer a list', async () => {
  await expect(newGame(workspace('load()'), { id: 'go' })).rejects.toThrow('no "catalog = [...]"');
});

import { applyChangesToString, ChangeType } from '@nx/devkit';
import ts from 'typescript';

export const CATALOG = 'libs/catalog/src/index.ts';

/** Imports a game into the catalog, and adds it to the end of the list. */
export function register(tree, { id, exportName }) {
  const text = tree.read(CATALOG, 'utf8');
  const { statements } = ts.createSourceFile(CATALOG, text, ts.ScriptTarget.Latest);
  const list = statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => declarationList.declarations)
    .find(({ name }) => name.text === 'catalog')?.initializer;
  if (!list || !ts.isArrayLiteralExpression(list)) {
    throw new Error(`${CATALOG} has no "catalog = [...]" to add the game to.`);
  }

  const library = `@turnstone/${id}`;
  const [engine, ...games] = statements.filter(ts.isImportDeclaration);
  const above = games.findLast(({ moduleSpecifier }) => moduleSpecifier.text < library) ?? engine;
  const last = list.elements.at(-1);
  const insert = (index, text) => ({ type: ChangeType.Insert, index, text });
  const changes = [
    insert(above.end, `\nimport { ${exportName} } from '${library}';`),
    last ? insert(last.end, `, ${exportName}`) : insert(list.elements.pos, exportName),
  ];
  tree.write(CATALOG, applyChangesToString(text, changes));
}

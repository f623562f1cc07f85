import { getProjects, names } from '@nx/devkit';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { CATALOG } from './catalog.mjs';

const LONGEST = 40;

/** Folders that Git, the builds or the test runners treat specially, and Windows' devices. */
const SPECIAL_FOLDER =
  /^(test|src|dist|reports|generated|backups|messages|browsers|con|prn|aux|nul|com\d|lpt\d)$/;

/** What the templates call a game. "High Stakes" and "HighStakes" both have the id `high-stakes`. */
export function namesFor(tree, typed, templates) {
  const id = typed
    .replace(/([a-z])([A-Z])/g, '$1-$2')
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter(Boolean)
    .join('-');
  const fault = faultOf(id) ?? clashOf(tree, id);
  if (fault) throw new Error(fault);

  const { propertyName } = names(id);
  const taken = wordsBesideTheExport(tree, templates);
  let exportName = propertyName;
  while (!canNameAConstant(exportName) || taken.has(exportName)) exportName += 'Game';

  const title = id.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  return { id, title, exportName, namespace: propertyName };
}

function faultOf(id) {
  if (id === '') return 'Give the game an id, as in: npm run new-game -- high-stakes';
  const cannot = `"${id}" can't be a game's id`;
  if (/[^a-z\d-]/.test(id)) return `${cannot}: use only the letters a to z, digits and hyphens.`;
  if (/^\d/.test(id)) return `${cannot}: start with a letter, as in "twenty-one".`;
  if (id.length > LONGEST) return `${cannot}: use at most ${LONGEST} characters.`;
  if (/-(board|e2e)$/.test(id)) return `${cannot}: -board and -e2e name a game's other projects.`;
  if (SPECIAL_FOLDER.test(id)) return `${cannot}: tools treat a folder of that name specially.`;
  return undefined;
}

function clashOf(tree, id) {
  const projects = getProjects(tree);
  const roots = [id, `${id}-board`, `${id}-e2e`].flatMap((name) => projects.get(name)?.root ?? []);
  const folders = ['libs/games', 'libs/boards', 'apps/e2e/src/games'].map((one) => `${one}/${id}`);
  const taken = [...roots, ...folders].find((folder) => tree.exists(folder));
  return taken && `"${id}" is taken by ${taken}. Choose another id.`;
}

/** Switch is a card game, and `switch` a reserved word. */
function canNameAConstant(name) {
  try {
    new Script(`'use strict'; async () => { const ${name} = 0; }`);
    return !(name in globalThis);
  } catch {
    return false;
  }
}

/** Every word in the files that the game's export will be named in. */
function wordsBesideTheExport(tree, templates) {
  const texts = readdirSync(templates, { recursive: true })
    .filter((file) => file.endsWith('.template'))
    .map((file) => readFileSync(join(templates, file), 'utf8'))
    .filter((text) => text.includes('exportName'));
  return new Set([...texts, tree.read(CATALOG, 'utf8')].join().match(/\w+/g));
}

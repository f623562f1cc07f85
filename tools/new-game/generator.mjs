import { formatFiles, generateFiles, logger } from '@nx/devkit';
import { fileURLToPath } from 'node:url';
import { register } from './catalog.mjs';
import { namesFor } from './names.mjs';

const TEMPLATES = fileURLToPath(new URL('files', import.meta.url));

/** Nx writes `tree` to the disk only once this has returned, so an error leaves nothing behind. */
export default async function newGame(tree, options) {
  const names = namesFor(tree, options.id ?? '', TEMPLATES);
  generateFiles(tree, TEMPLATES, '.', names);
  register(tree, names);
  await formatFiles(tree);

  const { id, title } = names;
  return () =>
    logger.info(`
${title} is in the catalog, as "${id}". docs/adding-a-game.md goes on from here.

  npm run dev      play it from the lobby, or at /workbench
  npx nx run-many -t test -p ${id} ${id}-board`);
}

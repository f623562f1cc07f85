import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const boards = new URL('../../../libs/boards/', import.meta.url);

/** What the glob in src/games/listing-modules.ts finds in a build. */
export const listingModules = [];
for (const id of readdirSync(boards)) {
  const file = fileURLToPath(new URL(`${id}/src/entries/listing.ts`, boards));
  if (existsSync(file)) listingModules.push(await import(file));
}

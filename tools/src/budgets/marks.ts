import { readdirSync, readFileSync } from 'node:fs';

/** A quoted string that is too long to be a common word, and that minifying leaves as it is. */
const PHRASE = /(?<=['"])[A-Za-z]+(?:[ -][a-z]+){2,}(?=\.?['"])/g;

/** Strings by which to know a game's scripts: those of its two libraries that no other source has. */
export function marksOf(id: string): string[] {
  const files = ['apps/web/src', 'libs'].flatMap(sourcesIn);
  const isOwn = (file: string) =>
    [`libs/games/${id}/`, `libs/boards/${id}/`].some((folder) => file.startsWith(folder)) &&
    // These are in every page.
    !/\/(listing\.ts|about\.json)$/.test(file);

  const own = textOf(files.filter(isOwn));
  const others = textOf(files.filter((file) => !isOwn(file)));
  return [...new Set(own.match(PHRASE))].filter((phrase) => !others.includes(phrase));
}

const textOf = (files: string[]) => files.map((file) => readFileSync(file, 'utf8')).join('\n');

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((file) => `${folder}/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\/src\/.*(?<!\.spec)\.(tsx?|json)$/.test(file));
}

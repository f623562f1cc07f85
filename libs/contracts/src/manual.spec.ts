import { readFileSync } from 'node:fs';
import { problemCodes } from './problem';
import { routes } from './routes';

const manual = readFileSync(new URL('../../../docs/api.md', import.meta.url), 'utf8');

it.each([
  ['route', Object.keys(routes)],
  ['refusal', problemCodes],
])('docs/api.md has every %s', (_, names) => {
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

import { mkdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const inWorkspace = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => JSON.parse(readFileSync(inWorkspace(path), 'utf8'));

// Jest does not create the folder of its --outputFile.
mkdirSync(inWorkspace('reports'), { recursive: true });

const { jsc, module } = read('.swcrc');

// Jest takes the first name that matches, and TypeScript the one with the most before its `*`.
const prefixLength = ([name]) => name.split('*')[0].length;
const libraries = Object.entries(read('tsconfig.base.json').compilerOptions.paths).sort(
  (one, other) => prefixLength(other) - prefixLength(one),
);

/** What every project's Jest configuration starts from. */
export default {
  testMatch: ['**/*.spec.ts', '**/*.spec.tsx'],
  testEnvironment: inWorkspace('jest.environment.mjs'),
  extensionsToTreatAsEsm: ['.ts', '.tsx'],
  transform: { '\\.tsx?$': ['@swc/jest', { swcrc: false, jsc, module }] },
  moduleNameMapper: {
    '\\.css$': 'identity-obj-proxy',
    ...Object.fromEntries(
      libraries.map(([name, [path]]) => [
        `^${name.replace('*', '(.*)')}$`,
        inWorkspace(path).replace('*', '$1'),
      ]),
    ),
  },
  // Nx runs projects side by side, so each keeps to one process.
  maxWorkers: 1,
  testTimeout: 120_000,
};

import js from '@eslint/js';
import tscompat from '@koddsson/eslint-plugin-tscompat';
import nx from '@nx/eslint-plugin';
import browserslist from 'browserslist';
import compat from 'eslint-plugin-compat';
import esX from 'eslint-plugin-es-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const tests = ['**/*.spec.{ts,tsx}', '**/test/**', 'apps/e2e/**'];

// One project is linted sooner with its own TypeScript program, and all of them with a shared one.
const programs = process.env.LINT_ALL ? { project: 'tsconfig.json' } : { projectService: true };

/** Which kinds of project each kind may import, by the `type:` tag in its project.json. */
const mayImport = {
  engine: [],
  'rules-kit': ['engine'],
  game: ['engine', 'rules-kit'],
  catalog: ['engine', 'game'],
  bots: ['engine'],
  testkit: ['engine'],
  contracts: ['engine'],
  records: ['contracts', 'engine'],
  table: ['contracts', 'records', 'engine'],
  tournament: ['contracts', 'engine'],
  client: ['contracts'],
  ui: [],
  'board-kit': ['rules-kit', 'engine', 'ui'],
  board: ['game', 'rules-kit', 'board-kit', 'engine', 'ui'],
  workbench: ['bots', 'engine', 'ui'],
  server: ['catalog', 'bots', 'table', 'tournament', 'contracts', 'records', 'engine'],
  web: ['client', 'contracts', 'records', 'ui', 'board', 'catalog', 'workbench'],
  tools: [
    'engine',
    'rules-kit',
    'game',
    'catalog',
    'bots',
    'testkit',
    'contracts',
    'records',
    'tournament',
    'client',
  ],
};
/** The only packages that the pure kinds may import. */
const pure = { engine: [], 'rules-kit': [], game: [], table: [], tournament: ['edmonds-blossom'] };

const depConstraints = [
  ...Object.entries(mayImport).map(([type, allowed]) => ({
    sourceTag: `type:${type}`,
    onlyDependOnLibsWithTags: allowed.map((other) => `type:${other}`),
    ...(type in pure && { allowedExternalImports: pure[type] }),
  })),
  // A board may import its own game, and no other.
  ...readdirSync(new URL('libs/games', import.meta.url)).map((game) => ({
    sourceTag: `game:${game}`,
    onlyDependOnLibsWithTags: [
      `game:${game}`,
      'type:engine',
      'type:ui',
      'type:rules-kit',
      'type:board-kit',
    ],
  })),
];

export default defineConfig(
  globalIgnores([
    'data/',
    '**/{dist,reports,generated,.next,.nx,.stryker-tmp}/',
    '**/next-env.d.ts',
  ]),
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.jest } } },
  {
    files: ['{apps,libs,tools}/**/src/**/*.{ts,tsx}'],
    ignores: tests,
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: {
      parserOptions: { ...programs, tsconfigRootDir: import.meta.dirname },
    },
    plugins: { '@nx': nx },
    rules: {
      // Skipped without Nx's project graph, which running a `lint` target creates.
      '@nx/enforce-module-boundaries': [
        'error',
        // A board loads the kit's table at once, and its dialog for orders later.
        {
          depConstraints,
          checkDynamicDependenciesExceptions: ['@turnstone/card-table', '@turnstone/card-table/**'],
        },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-extraneous-class': ['error', { allowWithDecorator: true }],
    },
  },
  {
    // What a page may load must run in every browser of package.json's `browserslist`.
    files: ['apps/web/src/**/*.{ts,tsx}', 'libs/**/src/**/*.{ts,tsx}'],
    ignores: [...tests, 'libs/{bots,testkit}/**'],
    plugins: { compat, tscompat, 'es-x': esX },
    rules: {
      // The first knows globals and their members, and the second finds methods by their type.
      'compat/compat': 'error',
      'tscompat/tscompat': ['error', { browserslist: browserslist() }],
      // The build rewrites newer syntax for those browsers, but not regular expressions.
      'es-x/no-regexp-v-flag': 'error',
      'es-x/no-regexp-modifiers': 'error',
      'es-x/no-regexp-duplicate-named-capturing-groups': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Literal[value=/light-dark/], TemplateElement[value.raw=/light-dark/]',
          message: 'Safari before 17.5 gets light-dark() translated only in a style sheet.',
        },
      ],
    },
  },
  { files: ['apps/web/public/*-worker.js'], languageOptions: { globals: globals.serviceworker } },
  {
    files: ['apps/e2e/**'],
    languageOptions: { globals: globals.browser },
    // Playwright reads a fixture's needs from its first parameter, so one with none has `{}`.
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
  {
    files: ['apps/web/**/*.{ts,tsx}', 'libs/{ui,card-table,boards,workbench}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['apps/server/src/**/*.ts'],
    ignores: [...tests, '**/*.repository.ts', '**/platform/database/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'TaggedTemplateExpression, Identifier[name=/^.(query|execute)Raw/]',
          message: 'Use Prisma. SQL of our own belongs in a *.repository.ts file.',
        },
        {
          selector: 'Identifier[name="$transaction"]',
          message: 'Open a transaction with Database.transaction.',
        },
      ],
    },
  },
  {
    // Rules run anywhere and replay exactly, so they get no clock, no chance and no platform.
    files: ['libs/{engine,cards,games,table}/**/src/**/*.ts'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'performance', 'crypto', 'Buffer'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?!\\.|@turnstone/)', message: 'Rules import no platform.' }] },
      ],
    },
  },
);

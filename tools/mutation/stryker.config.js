import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The games that are mutated. Their specs must suit `specs.js`. */
const GAMES = '{underlings,up-and-down}';

/** Paths are from the root of the workspace, where Stryker is started. */
export default {
  mutate: [`libs/games/${GAMES}/src/**/*.ts`, '!**/*.spec.ts'],
  thresholds: { high: 95, low: 90, break: 90 },

  plugins: [fileURLToPath(new URL('runner.js', import.meta.url))],
  testRunner: 'bundled-specs',
  // The tests make much garbage, and every `expect` records a stack trace that nobody reads.
  testRunnerNodeArgs: ['--max-semi-space-size=64', '--stack-trace-limit=0'],
  coverageAnalysis: 'perTest',
  concurrency: 1,
  // A timeout counts as a kill, so a busy machine must never cause one.
  timeoutMS: 60_000,

  // The sandbox holds only what the specs need, and lies where Nx and Jest won't take it for ours.
  ignorePatterns: [
    '**',
    '!tsconfig.base.json',
    '!libs/{engine,cards}/**/*.ts',
    `!libs/games/${GAMES}/**/*.{ts,json}`,
    // These play whole games, which is too slow to do for every mutant, or import from Node.
    '**/{conformance,playthroughs,options,faithfulness,real-play}.spec.ts',
    '**/forecast/search.spec.ts',
  ],
  tempDirName: join(tmpdir(), 'turnstone-mutation'),
  cleanTempDir: 'always',
  symlinkNodeModules: false,
  disableTypeChecks: false,

  reporters: ['progress', 'clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false, logTests: false, skipFull: true },
  htmlReporter: { fileName: 'dist/mutation/report.html' },
  jsonReporter: { fileName: 'dist/mutation/report.json' },
  incrementalFile: 'dist/mutation/incremental.json',
  // It advises leaving out the mutants that run while a module loads, and they count here.
  warnings: { slow: false },
};

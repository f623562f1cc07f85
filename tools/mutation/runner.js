import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { INSTRUMENTER_CONSTANTS } from '@stryker-mutator/api/core';
import { PluginKind, declareClassPlugin } from '@stryker-mutator/api/plugin';
import { DryRunStatus, MutantRunStatus, TestStatus } from '@stryker-mutator/api/test-runner';
import { bundleSpecs } from './specs.js';

const GAMES = 'libs/games';

/** How many recent mutant-killing tests guide the test order, and how fast their weight decays. */
const RECENT_KILLERS = 40;
const DISTANCE_PER_AGE = 0.1;

/** Instrumented code reads from this which mutant is active, and writes to it what has run. */
const probe = (globalThis[INSTRUMENTER_CONSTANTS.NAMESPACE] ??= {});

/** A Stryker test runner. It is started in the sandbox, where the sources are instrumented. */
class BundledSpecsRunner {
  #suites = new Map(readdirSync(GAMES).map((game) => [game, new Suite(`${GAMES}/${game}`)]));

  capabilities() {
    return { reloadEnvironment: true };
  }

  async dryRun() {
    const tests = [...this.#suites.values()].flatMap((suite) => suite.unmutated).map(measure);
    return { status: DryRunStatus.Complete, tests, mutantCoverage: probe.mutantCoverage };
  }

  async mutantRun(options) {
    const [, game] = options.sandboxFileName.replaceAll(sep, '/').match(`${GAMES}/([^/]+)/src/`);
    return this.#suites.get(game).judge(options);
  }
}

/** The tests of one game. */
class Suite {
  /** The numbers of the tests that have killed a mutant, the latest last. The first is a guess. */
  #killers = [0];

  constructor(folder) {
    this.load = bundleSpecs(folder);
    this.unmutated = this.load();
  }

  judge(options) {
    const { activeMutant, mutantActivation, hitLimit } = options;
    if (mutantActivation === 'static') {
      return withMutant(activeMutant, hitLimit, () => this.#hunt(this.load(), options));
    }

    const attempt = () =>
      withMutant(activeMutant, hitLimit, () => this.#hunt(this.unmutated, options));
    const result = attempt();
    const killer = this.unmutated.find(({ id }) => result.killedBy?.includes(id));
    if (!killer || !failureOf(killer.body)) return result;

    // The test fails without the mutant too, so some mutant has damaged what the modules share.
    this.unmutated = this.load();
    const retrial = attempt();
    this.unmutated = this.load();
    return retrial;
  }

  /** Runs the tests that reach a mutant until one fails. */
  #hunt(tests, { testFilter }) {
    const reaching = testFilter && new Set(testFilter);
    const hunters = this.#likeliestFirst(tests.filter(({ id }) => reaching?.has(id) ?? true));
    for (const [tried, { id, number, body }] of hunters.entries()) {
      const failure = failureOf(body);
      if (!failure) continue;
      this.#killers.push(number);
      return killed(failure, [id], tried + 1);
    }
    return { status: MutantRunStatus.Survived, nrOfTests: hunters.length };
  }

  /**
   * Mutants come in the order of the source, so a test near one that killed recently is likeliest
   * to kill.
   */
  #likeliestFirst(tests) {
    const recent = [...new Set(this.#killers.toReversed())].slice(0, RECENT_KILLERS);
    const distanceOf = ({ number }) =>
      Math.min(...recent.map((killer, age) => Math.abs(number - killer) + age * DISTANCE_PER_AGE));
    return tests
      .map((test) => ({ test, distance: distanceOf(test) }))
      .sort((one, other) => one.distance - other.distance)
      .map(({ test }) => test);
  }
}

/**
 * Instrumented code throws once a mutant has run `hitLimit` times, which ends endless loops.
 * A mutant that keeps the specs from loading is killed, since Jest would fail them too.
 */
function withMutant(mutant, hitLimit, hunt) {
  Object.assign(probe, { activeMutant: mutant.id, hitCount: 0, hitLimit });
  let result;
  const failureToLoad = failureOf(() => (result = hunt()));
  probe.activeMutant = undefined;

  if (probe.hitCount > hitLimit) return { status: MutantRunStatus.Timeout, reason: 'Hit limit' };
  return result ?? killed(failureToLoad, [], 0);
}

function measure({ id, name, body }) {
  const start = performance.now();
  probe.currentTestId = id;
  const failureMessage = failureOf(body);
  probe.currentTestId = undefined;
  const status = failureMessage ? TestStatus.Failed : TestStatus.Success;
  return { id, name, status, failureMessage, timeSpentMs: performance.now() - start };
}

function failureOf(work) {
  try {
    work();
    return undefined;
  } catch (error) {
    return String(error).slice(0, 200);
  }
}

function killed(failureMessage, killedBy, nrOfTests) {
  return { status: MutantRunStatus.Killed, failureMessage, killedBy, nrOfTests };
}

export const strykerPlugins = [
  declareClassPlugin(PluginKind.TestRunner, 'bundled-specs', BundledSpecsRunner),
];

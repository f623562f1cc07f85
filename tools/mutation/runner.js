import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { INSTRUMENTER_CONSTANTS } from '@stryker-mutator/api/core';
import { PluginKind, declareClassPlugin } from '@stryker-mutator/api/plugin';
import { DryRunStatus, MutantRunStatus, TestStatus } from '@stryker-mutator/api/test-runner';
import { bundleSpecs } from './specs.js';

const GAMES = 'libs/games';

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
  /** By test id, when it last killed a mutant. Neighbouring mutants tend to fall to one test. */
  #lastKills = new Map();
  #kills = 0;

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

  /** Runs the tests that reach a mutant, likeliest killer first, until one fails. */
  #hunt(tests, { testFilter }) {
    const reaching = testFilter && new Set(testFilter);
    const lastKill = ({ id }) => this.#lastKills.get(id) ?? 0;
    const hunters = tests
      .filter(({ id }) => !reaching || reaching.has(id))
      .sort((one, other) => lastKill(other) - lastKill(one));

    for (const [index, { id, body }] of hunters.entries()) {
      const failure = failureOf(body);
      if (!failure) continue;
      this.#lastKills.set(id, ++this.#kills);
      return killed(failure, [id], index + 1);
    }
    return { status: MutantRunStatus.Survived, nrOfTests: hunters.length };
  }
}

/** Instrumented code throws once a mutant has run `hitLimit` times, which ends endless loops. */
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

import { expect } from 'expect';
import { TestEnvironment } from 'jest-environment-node';
import { register } from 'node:module';
import { pathToFileURL } from 'node:url';

const DECLARERS = ['describe', 'it', 'test', 'beforeAll', 'beforeEach', 'afterEach', 'afterAll'];

register('./loader.mjs', import.meta.url);
process.setSourceMapsEnabled(true);

// Helpers import `jest` once, so it stays one object. The sandbox's `expect` knows other built-ins.
Object.assign(globalThis, { expect, jest: {} });

/**
 * Runs specs outside Jest's sandbox, which would load and warm up the whole server again for each file.
 * So a worker's files share their modules, and must leave them as they found them.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.importOutsideSandbox = async (path, jest) => {
      for (const name of DECLARERS) globalThis[name] = this.global[name];
      Object.assign(globalThis.jest, jest);
      // Jest's own formatter of stacks has source maps only for what Jest has compiled.
      Error.prepareStackTrace = undefined;
      await import(pathToFileURL(path));
    };
  }
}

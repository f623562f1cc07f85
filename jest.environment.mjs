import { TestEnvironment } from 'jest-environment-node';
import { runInContext } from 'node:vm';

/** Not `Date` or the timers, which tests replace. */
const BUILT_INS = [
  ...[
    'Array',
    'ArrayBuffer',
    'BigInt',
    'Boolean',
    'Buffer',
    'DataView',
    'Error',
    'Function',
    'JSON',
    'Map',
  ],
  ...[
    'Math',
    'Number',
    'Object',
    'Promise',
    'Proxy',
    'Reflect',
    'RegExp',
    'Set',
    'String',
    'Symbol',
  ],
  ...['TypeError', 'Uint8Array', 'WeakMap', 'WeakSet', 'parseInt'],
];

/**
 * In Jest's sandbox every use of a global, such as `Math`, is a call into Node. Declared as constants
 * of the sandbox's top level, the same objects are found at no cost, and tests of rules
 * take two thirds of the time.
 */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS.join()} } = globalThis;`, this.getVmContext());
  }
}

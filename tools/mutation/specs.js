// Jest reloads every ES module for each mutant, which would take hours. The games' specs are
// synchronous and use only `describe`, `it` and `expect`, so they can run as plain functions.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { buildSync } from 'esbuild';
import { expect } from 'expect';
import { bind } from 'jest-each';

/**
 * Bundles the specs in a folder with all that they import. Each call of the function returned
 * loads those modules afresh, and lists their tests.
 */
export function bundleSpecs(folder) {
  const specs = readdirSync(folder, { recursive: true }).filter((file) =>
    file.endsWith('.spec.ts'),
  );
  const imports = specs.sort().map((file) => `import ${JSON.stringify(`./${file}`)};`);
  const { outputFiles } = buildSync({
    stdin: { contents: imports.join('\n'), resolveDir: join(process.cwd(), folder) },
    tsconfig: 'tsconfig.base.json',
    bundle: true,
    banner: { js: '"use strict";' },
    ignoreAnnotations: true,
    write: false,
  });
  const load = compileFunction(outputFiles[0].text, ['describe', 'it', 'expect']);
  return () => collectTests(folder, load);
}

function collectTests(folder, load) {
  const tests = [];
  const titles = [];
  const describe = (title, body) => {
    titles.push(title);
    body();
    titles.pop();
  };
  const it = (title, test) => {
    const number = tests.length;
    const body = () => {
      if (test() instanceof Promise) throw new Error('This runner cannot wait for a test');
    };
    tests.push({ id: `${folder}#${number}`, number, name: [...titles, title].join(' '), body });
  };
  describe.each = bind(describe, false);
  it.each = bind(it, false);
  load(describe, it, expect);
  return tests;
}

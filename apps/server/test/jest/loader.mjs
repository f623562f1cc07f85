// Node's module hooks, with which it imports the workspace's TypeScript.
import { transformFile } from '@swc/core';
import { existsSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import preset from '../../../../jest.preset.mjs';

const JEST_GLOBALS = 'data:text/javascript,export const { jest } = globalThis;';
const aliases = Object.entries(preset.moduleNameMapper).map(([name, path]) => [RegExp(name), path]);

function locate(specifier, parentURL) {
  if (specifier === '@jest/globals') return JEST_GLOBALS;
  if (specifier.startsWith('.')) {
    const files = ['.ts', '/index.ts'].map((ending) => new URL(specifier + ending, parentURL));
    return files.find(existsSync)?.href ?? specifier;
  }
  const alias = aliases.find(([name]) => name.test(specifier));
  return alias ? pathToFileURL(specifier.replace(...alias)).href : specifier;
}

export function resolve(specifier, context, nextResolve) {
  const isOurs = context.parentURL?.endsWith('.ts');
  return nextResolve(isOurs ? locate(specifier, context.parentURL) : specifier);
}

export async function load(url, context, nextLoad) {
  if (!url.endsWith('.ts')) return nextLoad(url);
  const { code } = await transformFile(fileURLToPath(url), { sourceMaps: 'inline' });
  return { format: 'module', source: code, shortCircuit: true };
}

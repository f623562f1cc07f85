import { install } from './prepare.mjs';

// Runs tools/src/<name>.ts. It is bundled first, which also lets measurements run at full speed.
await install();
const [name] = process.argv.splice(2, 1);
const outfile = `dist/tools/${name}.mjs`;
const { build } = await import('esbuild');
await build({
  entryPoints: [`tools/src/${name}.ts`],
  outfile,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  tsconfig: 'tsconfig.base.json',
  logLevel: 'warning',
});
await import(`../../${outfile}`);

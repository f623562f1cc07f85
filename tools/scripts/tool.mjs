import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { lostFlags } from './lost-flags.mjs';
import { install } from './prepare.mjs';

// Runs tools/src/<name>.ts. It is bundled first, which also lets measurements run at full speed.
await install();
const [name] = process.argv.splice(2, 1);
const outfile = `dist/tools/${name}.mjs`;
const { build } = await import('esbuild');
const { outputFiles } = await build({
  entryPoints: [`tools/src/${name}.ts`],
  outfile,
  write: false,
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  tsconfig: 'tsconfig.base.json',
  logLevel: 'warning',
});
const [{ text }] = outputFiles;

// Without its flags a tool would do something else, such as measure another game.
const lost = lostFlags(text);
if (lost.length > 0) {
  console.error(`npm kept ${lost.join(', ')} for itself. Put "--", in quotes, before the flags.`);
  process.exit(2);
}

// Another run of the same tool must never read half a file.
mkdirSync(dirname(outfile), { recursive: true });
writeFileSync(`${outfile}.${process.pid}`, text);
renameSync(`${outfile}.${process.pid}`, outfile);
await import(`../../${outfile}`);

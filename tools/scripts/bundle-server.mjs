import { transformFile } from '@swc/core';
import { context } from 'esbuild';
import { rmSync } from 'node:fs';

/** esbuild alone drops the decorator metadata that Nest injects by, so swc compiles the server. */
const swc = {
  name: 'swc',
  setup(build) {
    build.onLoad({ filter: /apps[\\/]server[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: (await transformFile(path, { sourceMaps: 'inline' })).code,
    }));
  },
};

rmSync('dist/server', { recursive: true, force: true });
const bundler = await context({
  entryPoints: { main: 'apps/server/src/main.ts', backups: 'apps/server/src/backup/commands.ts' },
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
  tsconfig: 'tsconfig.base.json',
  sourcemap: true,
  plugins: [swc],
  logLevel: 'warning',
});
await bundler.rebuild();

if (process.argv.includes('--watch')) await bundler.watch();
else await bundler.dispose();

import { transformFile } from '@swc/core';
import { context } from 'esbuild';
import { realpathSync, rmSync } from 'node:fs';

/** esbuild alone drops the decorator metadata that Nest injects by, so swc compiles the server. */
const swc = {
  name: 'swc',
  setup(build) {
    build.onLoad({ filter: /apps[\\/]server[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: (await transformFile(path, { sourceMaps: 'inline' })).code,
    }));
  },
};

/** An esbuild context that bundles the server into dist/server. */
export function serverBundler(...plugins) {
  rmSync('dist/server', { recursive: true, force: true });
  return context({
    entryPoints: {
      turnstone: 'apps/server/src/cli/turnstone.ts',
      main: 'apps/server/src/main.ts',
      'bot-worker': 'apps/server/src/tables/bots/bot-worker.ts',
      'pairing-worker': 'apps/server/src/features/events/pairing-worker.ts',
      'password-worker': 'apps/server/src/accounts/password-worker.ts',
      renderer: 'apps/server/src/features/pages/renderer.ts',
      'database-worker': 'apps/server/src/platform/database/embedded/backend-worker.ts',
      'dump-process': 'apps/server/src/features/backup/dump-process.ts',
    },
    outdir: 'dist/server',
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    tsconfig: 'tsconfig.base.json',
    sourcemap: true,
    plugins: [swc, ...plugins],
    logLevel: 'warning',
  });
}

// The path that was typed may lead through a link.
if (import.meta.filename === realpathSync(process.argv[1])) {
  const bundler = await serverBundler();
  await bundler.rebuild();
  await bundler.dispose();
}

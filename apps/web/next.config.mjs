import { PHASE_DEVELOPMENT_SERVER, PHASE_PRODUCTION_BUILD } from 'next/constants.js';
import { join } from 'node:path';

const precompiled = {
  loader: 'next-intl/extractor/catalogLoader',
  options: { messages: { format: 'json', precompile: true } },
};

const preloading = {
  condition: {
    all: [{ path: /libs\/(boards|card-table)\// }, { content: /\(\) => import\(/ }],
  },
  loaders: [join(import.meta.dirname, 'lazy-import-loader.cjs')],
};

/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // What next-intl's plugin sets up for `precompile`: pages then need no parser for messages.
  turbopack: {
    rules: {
      '*.{ts,tsx}': preloading,
      '**/messages/**/{en,fr,de}.json': { loaders: [precompiled], as: '*.js' },
    },
    resolveAlias: {
      'use-intl/format-message': 'use-intl/format-message/format-only',
      // SWR imports this stand-in for React 17, and React 19 has the hook itself.
      'use-sync-external-store/shim': 'react',
    },
  },
  experimental: {
    // Fewer, larger scripts compress better, and so do scripts that are minified whole.
    turbopackChunking: { minChunkSize: 400_000, maxMergeChunkSize: 1_200_000 },
    turbopackMinifyBeforeChunking: false,
    turbopackMangleExportNames: true,
    turbopackCrossModuleConstants: true,
    // React and Next's own client are CommonJS.
    turbopackCjsTreeShaking: true,
    turbopackCjsScopeHoisting: true,
  },
  // `npm run typecheck` covers the whole workspace, and a host need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

const byPhase = {
  // A `page.dev.tsx`, such as the workbench's, is a page only under `npm run dev`.
  [PHASE_DEVELOPMENT_SERVER]: { pageExtensions: ['dev.tsx', 'tsx', 'ts'] },
  // Sets aside the files that the package needs. Our own renderer takes the place of its server.js.
  [PHASE_PRODUCTION_BUILD]: {
    output: 'standalone',
    outputFileTracingRoot: join(import.meta.dirname, '../..'),
  },
};

export default (phase) => ({ ...config, ...byPhase[phase] });

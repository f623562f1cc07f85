const precompiled = {
  loader: 'next-intl/extractor/catalogLoader',
  options: { messages: { format: 'json', precompile: true } },
};

/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // What next-intl's plugin sets up for `precompile`: pages then need no parser for messages.
  turbopack: {
    rules: { '**/messages/**/{en,fr,de}.json': { loaders: [precompiled], as: '*.js' } },
    resolveAlias: { 'use-intl/format-message': 'use-intl/format-message/format-only' },
  },
  // Fewer, larger scripts compress better.
  experimental: { turbopackChunking: { minChunkSize: 100_000, maxMergeChunkSize: 200_000 } },
  // `npm run typecheck` covers the whole workspace, and a host need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

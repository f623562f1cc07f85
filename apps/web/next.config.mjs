/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // Fewer, larger scripts compress better.
  experimental: { turbopackChunking: { minChunkSize: 100_000, maxMergeChunkSize: 200_000 } },
  // `npm run typecheck` covers the whole workspace, and a host need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

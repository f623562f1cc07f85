/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm run typecheck` covers the whole workspace, and a host need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

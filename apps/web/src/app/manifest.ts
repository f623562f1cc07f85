import type { MetadataRoute } from 'next';
import { pageFacts } from './page-facts';

const OWN_ICONS = [192, 512].map((size) => ({
  url: `/icon-${size}.png`,
  type: 'image/png',
  width: size,
  height: size,
}));

export default async function manifest(): Promise<MetadataRoute.Manifest> {
  const { name, logo } = (await pageFacts()).club;
  // A browser installs no site without a large, square icon.
  const icons = logo && logo.width === logo.height && logo.width >= 192 ? [logo] : OWN_ICONS;
  return {
    name,
    short_name: name,
    start_url: '/',
    display: 'standalone',
    background_color: '#f4eee2',
    theme_color: '#0e6460',
    icons: icons.map(({ url, type, width, height }) => ({
      src: url,
      sizes: `${width}x${height}`,
      type,
    })),
  };
}

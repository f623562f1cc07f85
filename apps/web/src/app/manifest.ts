import type { MetadataRoute } from 'next';

export default function manifest(): MetadataRoute.Manifest {
  return {
    name: 'Turnstone',
    short_name: 'Turnstone',
    start_url: '/',
    display: 'standalone',
    background_color: '#f4eee2',
    theme_color: '#0e6460',
    icons: [192, 512].map((size) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };
}

import zopfli from '@gfx/zopfli';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

// Gzips the built scripts and styles once, smaller than a server could afford to for each request.

const folder = 'apps/web/.next/static';
for (const name of readdirSync(folder, { recursive: true })) {
  if (!/\.(js|css)$/.test(name)) continue;
  const file = join(folder, name);
  // More iterations gain almost nothing.
  writeFileSync(`${file}.gz`, await zopfli.gzipAsync(readFileSync(file), { numiterations: 1 }));
}

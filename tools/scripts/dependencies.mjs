import { readFileSync } from 'node:fs';
import { posix } from 'node:path';

const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));

/** The names of the installed packages that some source files import. */
export async function importedBy(files) {
  // It may have been installed only just now.
  const { build } = await import('esbuild');
  const { metafile } = await build({
    entryPoints: files,
    bundle: true,
    external: ['*'],
    format: 'esm',
    metafile: true,
    outdir: 'dist',
    write: false,
    logLevel: 'error',
  });
  const names = Object.values(metafile.inputs)
    .flatMap(({ imports }) => imports)
    .map(({ path }) => /^(@[^/]+\/)?[^/]*/.exec(path)[0]);
  return [...new Set(names)].filter((name) => `node_modules/${name}` in packages);
}

/** The folders of these packages, and of all that they can't run without. */
export function withDependencies(names) {
  const folders = new Set(names.map((name) => locate(name, '.')));
  for (const folder of folders) {
    const { dependencies, peerDependencies, peerDependenciesMeta } = packages[folder];
    const peers = Object.keys(peerDependencies ?? {}).filter(
      (name) => !peerDependenciesMeta?.[name]?.optional,
    );
    for (const name of [...Object.keys(dependencies ?? {}), ...peers]) {
      if (!name.startsWith('@types/')) folders.add(locate(name, folder));
    }
  }
  return [...folders];
}

/** Where Node finds a package from a folder. */
function locate(name, from) {
  const folder = posix.join(from, 'node_modules', name);
  if (folder in packages) return folder;
  if (from === '.') throw new Error(`${name} is not in package-lock.json`);
  return locate(name, posix.dirname(from));
}

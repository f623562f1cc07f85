import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { importedBy, withDependencies } from './dependencies.mjs';
import { build } from './prepare.mjs';
import { sourceFiles } from './workspace.mjs';

// The package is the built site with what it needs to run. All of that is plain JavaScript or
// WebAssembly, so it runs wherever Node does.

export const PACKAGE = 'dist/turnstone';

const OWN_FILES = [
  'dist/server',
  'apps/web/.next/static',
  'apps/web/public',
  'apps/web/next.config.mjs',
  'prisma/migrations',
  'docs',
  '.env.example',
  'README.md',
  'CHANGELOG.md',
  'LICENSE',
  'NOTICE.md',
];

/** Next's own choice of the files that render pages. */
const STANDALONE = 'apps/web/.next/standalone';

/** Its own server has the configuration built in. Ours reads it, for which Next looks these up. */
const FOR_NEXT_CONFIG = [
  'node_modules/next/constants.js',
  'node_modules/next/dist/compiled/webpack',
  'node_modules/next/dist/compiled/@babel/runtime/package.json',
];

/** The server needs these without importing them. */
const ALSO_NEEDED = ['@nestjs/platform-express', 'swagger-ui-dist'];

const LICENCE = /(^|[/.])(licen[cs]e|notice|copying)[^/]*$/i;

/** What is never loaded, by its path under node_modules. */
const UNUSED = [
  /\.(map|[cm]?ts|md)$/,
  /\/\.[^/]+$/,
  // For Next's image optimiser, which is off. They are native code.
  /\/(sharp|@img)$/,
  // Prisma's compilers for other databases, and its generator.
  /\/@prisma\/client\/(generator-build|runtime\/query_(?!compiler_fast_bg\.postgresql.*mjs))/,
  // PostgreSQL's extensions.
  /\/pglite\/dist\/.*\.tar\.gz$/,
  /\/swagger-ui-dist\/swagger-ui(-es-|-standalone|\.js)/,
];

const LAUNCHERS = {
  'bin/turnstone': `#!/usr/bin/env -S node --v8-pool-size=0
import '../dist/server/turnstone.js';
`,
  'run.mjs': `// A service that was set up for 0.1.0 runs \`node run.mjs main\`.
process.chdir(import.meta.dirname);
if (process.argv[2] === 'main') process.argv[2] = 'start';
await import('./dist/server/turnstone.js');
`,
};

const SCRIPTS = {
  start: 'node --v8-pool-size=0 bin/turnstone start',
  lan: 'node --v8-pool-size=0 bin/turnstone start --lan',
  admin: 'node bin/turnstone admin',
  backup: 'node bin/turnstone backup',
  restore: 'node bin/turnstone restore',
  verify: 'node bin/turnstone verify',
};

/** Builds the site, and puts the package together in its folder. */
export async function assemble() {
  await build();
  rmSync(PACKAGE, { recursive: true, force: true });

  for (const path of [...OWN_FILES, ...FOR_NEXT_CONFIG])
    copy(path, path, (file) => !file.endsWith('.map'));
  copy(
    `${STANDALONE}/apps/web/.next`,
    'apps/web/.next',
    (file) => !/\.(map|nft\.json)$/.test(file),
  );
  copy(`${STANDALONE}/node_modules`, 'node_modules', isUsed);
  await copyServerPackages();
  await copyPagesLicences();

  for (const [path, text] of Object.entries(LAUNCHERS)) write(path, text, { mode: 0o755 });
  const { name, version, description, license, type, engines } = JSON.parse(
    readFileSync('package.json', 'utf8'),
  );
  const manifest = { name, version, description, license, private: true, type, engines };
  write('package.json', JSON.stringify({ ...manifest, scripts: SCRIPTS }, null, 2));
}

const isUsed = (path) => LICENCE.test(path) || !UNUSED.some((pattern) => pattern.test(path));

/** Whatever any entry of the server's bundle imports. */
async function copyServerPackages() {
  const bundle = sourceFiles('dist/server').filter((file) => file.endsWith('.js'));
  const imported = (await importedBy(bundle)).filter((name) => name !== 'next');
  for (const folder of withDependencies([...imported, ...ALSO_NEEDED])) {
    copy(folder, folder, (path) => path !== `${folder}/node_modules` && isUsed(path));
  }
}

/** The pages have their packages compiled in, or only in part, and so without their licences. */
async function copyPagesLicences() {
  const sources = ['apps/web/src', 'libs']
    .flatMap(sourceFiles)
    .filter((file) => /\.tsx?$/.test(file));
  const shipped = sources.filter((file) => !file.includes(join('libs', 'testkit')));
  for (const folder of withDependencies(await importedBy(shipped))) {
    for (const file of readdirSync(folder, { recursive: true }).map(withSlashes)) {
      if (
        !LICENCE.test(file) ||
        file.startsWith('node_modules/') ||
        /\.([cm]?js|ts|map)$/.test(file)
      )
        continue;
      copy(`${folder}/${file}`, `licenses/${folder.replaceAll('node_modules/', '')}/${file}`);
    }
  }
}

const withSlashes = (path) => path.replaceAll(sep, '/');

function copy(from, to, keeps = () => true) {
  const filter = (path) => keeps(withSlashes(path));
  // npm packs no links.
  cpSync(from, join(PACKAGE, to), { recursive: true, dereference: true, filter });
}

function write(path, text, options) {
  mkdirSync(dirname(join(PACKAGE, path)), { recursive: true });
  writeFileSync(join(PACKAGE, path), text, options);
}

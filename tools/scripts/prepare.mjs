import { aside, run, runNode, whenStale } from './workspace.mjs';

/** On Windows only a shell can run npm, so `args` must need no quotes. */
export function npm(args, folder) {
  const command = ['npm', ...args, '--ignore-scripts', '--loglevel=error'].join(' ');
  run(command, [], { ...aside, cwd: folder, shell: true });
}

/** Installs the packages of the workspace, or of a folder with a package.json of its own. */
export function installPackages(folder = '.') {
  const job = {
    stamp: `${folder}/node_modules/.installed`,
    inputs: [`${folder}/package-lock.json`],
    saying: 'Installing packages',
  };
  // Building needs the development packages too, whatever NODE_ENV says.
  return whenStale(job, () => npm(['ci', '--include=dev'], folder));
}

/** Brings the packages and the database client up to date. */
export async function install() {
  await installPackages();
  const job = {
    stamp: 'apps/server/src/platform/database/generated/.generated',
    inputs: ['prisma/schema.prisma', 'package-lock.json'],
    saying: 'Generating the database client',
  };
  // Prisma would download an engine that it doesn't use, unless it is pointed at some file.
  const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
  await whenStale(job, () =>
    runNode(['node_modules/prisma/build/index.js', 'generate', '--no-hints'], { ...aside, env }),
  );
}

const sharedInputs = ['libs', 'package-lock.json', 'tsconfig.base.json'];

export async function buildServer() {
  await install();
  const job = {
    stamp: 'dist/server/.built',
    inputs: [...sharedInputs, 'apps/server', 'prisma', '.swcrc', 'tools/scripts/bundle-server.mjs'],
    saying: 'Building the server',
  };
  await whenStale(job, () => runNode(['tools/scripts/bundle-server.mjs'], aside));
}

export async function build() {
  await buildServer();
  const job = {
    stamp: 'apps/web/.next/.built',
    inputs: [...sharedInputs, 'apps/web', 'package.json'],
    saying: 'Building the web app',
  };
  const env = { ...process.env, NODE_ENV: 'production' };
  await whenStale(job, () =>
    runNode(['node_modules/next/dist/bin/next', 'build', 'apps/web'], { ...aside, env }),
  );
}

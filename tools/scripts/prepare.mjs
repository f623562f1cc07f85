import { existsSync, readFileSync } from 'node:fs';
import { aside, run, runNode, whenStale } from './workspace.mjs';

/** On Windows only a shell can run npm, so `args` must need no quotes. */
export function npm(args, folder) {
  const command = ['npm', ...args, '--ignore-scripts', '--loglevel=error'].join(' ');
  run(command, [], { ...aside, cwd: folder, shell: true });
}

/** Whether npm's own record of what it installed matches the lockfile. */
function isInstalled(folder) {
  const record = `${folder}/node_modules/.package-lock.json`;
  if (!existsSync(record)) return false;
  const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(`${folder}/package-lock.json`)).every(
    ([path, { version, optional }]) =>
      installed[path] ? installed[path].version === version : optional || path === '',
  );
}

/** Installs the packages of the workspace, or of a folder with a package.json of its own. */
export function installPackages(folder = '.') {
  if (isInstalled(folder)) return;
  console.error('Installing packages…');
  // Building needs the development packages too, whatever NODE_ENV says.
  npm(['ci', '--include=dev'], folder);
}

/** Brings the packages and the database client up to date. */
export async function install() {
  installPackages();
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

const sharedInputs = [
  'libs',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
  'tools/scripts/prepare.mjs',
];

export async function buildServer() {
  await install();
  const job = {
    stamp: 'dist/server/.built',
    inputs: [...sharedInputs, 'apps/server', 'prisma', '.swcrc', 'tools/scripts/bundle-server.mjs'],
    saying: 'Building the server',
  };
  await whenStale(job, () => runNode(['tools/scripts/bundle-server.mjs'], aside));
}

export async function buildWeb() {
  installPackages();
  const job = {
    stamp: 'apps/web/.next/.built',
    inputs: [...sharedInputs, 'apps/web', 'tools/scripts/compress-static.mjs'],
    saying: 'Building the web app',
  };
  const env = { ...process.env, NODE_ENV: 'production' };
  await whenStale(job, () => {
    runNode(['node_modules/next/dist/bin/next', 'build', 'apps/web'], { ...aside, env });
    runNode(['tools/scripts/compress-static.mjs'], aside);
  });
}

export async function build() {
  await buildServer();
  await buildWeb();
}

/** For a script that is also an Nx target, whose `dependsOn` has then built the site. */
export async function buildOutsideNx() {
  if (!process.env.NX_TASK_TARGET_TARGET) await build();
}

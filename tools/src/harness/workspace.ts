import { pathToFileURL } from 'node:url';

interface Preparation {
  installPackages(folder: string): void;
  buildServer(): Promise<void>;
  build(): Promise<void>;
}

/** Imports plain JavaScript at run time, out of sight of the bundler and the compiler. */
function load(path: string): Promise<unknown> {
  return import(pathToFileURL(path).href);
}

const preparation = () => load('tools/scripts/prepare.mjs') as Promise<Preparation>;

/** The path of a file of tools/peers, whose packages are installed only now that they are needed. */
export async function peerFile(file: string): Promise<string> {
  (await preparation()).installPackages('tools/peers');
  return `tools/peers/${file}`;
}

export async function loadPeer(file: string): Promise<unknown> {
  return load(await peerFile(file));
}

export async function buildServer(): Promise<void> {
  await (await preparation()).buildServer();
}

export async function buildSite(): Promise<void> {
  await (await preparation()).build();
}

/** The headless shell, if it is installed: a whole browser spends much of two cores on its own windows. */
export async function findChromiumShell(): Promise<string> {
  const script = (await load('tools/scripts/chromium.mjs')) as { findChromiumShell(): string };
  return script.findChromiumShell();
}

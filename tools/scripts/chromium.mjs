import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** The browser that CHROMIUM names, or else one on the PATH. */
export function findChromium() {
  const { CHROMIUM } = process.env;
  const found = CHROMIUM ? [CHROMIUM].find(existsSync) : NAMES.map(onPath).find(Boolean);
  if (!found) {
    console.error('No Chromium was found. Install it, or set CHROMIUM to the path of one.');
    process.exit(1);
  }
  return found;
}

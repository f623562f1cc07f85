import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
/** Where macOS and Windows install it, outside PATH. */
const PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** The browser that CHROMIUM names, or else one that is installed. */
export function findChromium() {
  const { CHROMIUM } = process.env;
  const found = (
    CHROMIUM ? [CHROMIUM] : [...NAMES.flatMap((name) => onPath(name) ?? []), ...PLACES]
  ).find(existsSync);
  if (!found) {
    console.error('No Chromium was found. Install it, or set CHROMIUM to the path of one.');
    process.exit(1);
  }
  return found;
}

/** The lighter headless shell if it is installed, unless CHROMIUM names a browser. */
export function findChromiumShell() {
  return (!process.env.CHROMIUM && onPath('chromium-headless-shell')) || findChromium();
}

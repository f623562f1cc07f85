import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** The browser that CHROMIUM names, or else one on the PATH. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find(existsSync);
  if (!found) {
    console.error('No Chromium was found. Install it, or set CHROMIUM to the path of one.');
    process.exit(1);
  }
  return found;
}

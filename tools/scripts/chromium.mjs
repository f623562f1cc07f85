import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** Sets CHROMIUM to a browser on the PATH, unless it names one already. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (process.env.CHROMIUM ? [process.env.CHROMIUM] : onPath).find(existsSync);
  if (!found) {
    console.error('No Chromium was found. Install it, or set CHROMIUM to the path of one.');
    process.exit(1);
  }
  process.env.CHROMIUM = found;
}

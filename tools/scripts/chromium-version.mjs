import { statSync } from 'node:fs';
import { findChromium } from './chromium.mjs';

// An input of the `e2e` targets, so that they run again in another or a newer browser. It prints the
// file's date because on Windows `--version` opens a window.
const chromium = findChromium();
console.log(chromium, statSync(chromium).mtime.toISOString());

import fs from 'node:fs';

/** Returns once a file's contents, or a directory's list of names, would survive a power cut. */
export function syncPath(path: string): void {
  const isDirectory = fs.statSync(path).isDirectory();
  // Windows journals its directories, and can't open them.
  if (isDirectory && process.platform === 'win32') return;
  const descriptor = fs.openSync(path, isDirectory ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

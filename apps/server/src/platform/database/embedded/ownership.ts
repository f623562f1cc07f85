import { readFileSync } from 'node:fs';

/** A file in the data directory names the process that may write there. */
export interface Ownership {
  file: string;
  owner: string;
}

/** False if another process took the directory over while this one was suspended. */
export const owns = ({ file, owner }: Ownership) => readFileSync(file, 'utf8') === owner;

export function mustOwn(ownership: Ownership): void {
  if (!owns(ownership)) throw new Error(`Another process has taken ${ownership.file} over`);
}

import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';

/**
 * How a command reaches the server that holds the embedded database. Behind a proxy every request
 * comes from loopback, so what proves an operator is that they can read DATA_DIR.
 */
const OperatorPass = z.object({ url: z.url(), secret: z.string() });
export type OperatorPass = z.infer<typeof OperatorPass>;

export const OPERATOR_HEADER = 'X-Operator-Secret';

const passIn = (dataDir: string) => join(dataDir, 'operator.json');

export function leavePass(dataDir: string, pass: OperatorPass): void {
  writeFileSync(passIn(dataDir), JSON.stringify(pass), { mode: 0o600 });
}

export function withdrawPass(dataDir: string): void {
  rmSync(passIn(dataDir), { force: true });
}

/** A server that was killed leaves its pass behind, so one is no proof that a server runs. */
export function findPass(dataDir: string): OperatorPass | undefined {
  try {
    return OperatorPass.parse(JSON.parse(readFileSync(passIn(dataDir), 'utf8')));
  } catch {
    return undefined;
  }
}

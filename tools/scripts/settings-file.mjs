import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** Adds the settings of a file to an environment, whose own values outrank them. */
export function loadSettings(file = '.env', environment = process.env) {
  if (!existsSync(file)) return;
  // Node's own loader would read a byte-order mark as part of the first name.
  const settings = parseEnv(new TextDecoder().decode(readFileSync(file)));
  for (const [name, value] of Object.entries(settings)) environment[name] ??= value;
}

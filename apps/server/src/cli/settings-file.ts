import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** Adds the settings of a file to an environment, without overriding its own values. */
export function loadSettings(file: string, environment: NodeJS.ProcessEnv): void {
  if (!existsSync(file)) return;
  const bytes = readFileSync(file);
  // Windows PowerShell writes UTF-16. Node's own loader would read a byte-order mark as part of a
  // name.
  const text = new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
  if (text.includes('\0')) {
    throw new Error(
      `Some lines of ${file} are in another encoding. Type them again. Save it as UTF-8.`,
    );
  }
  const settings = parseEnv(text);
  for (const [name, value] of Object.entries(settings)) environment[name] ??= value;
}

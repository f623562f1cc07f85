import { Logger } from '@nestjs/common';
import { setFlagsFromString } from 'node:v8';
import { BASELINE_WEBASSEMBLY } from '../database';

/** Prints what a command of the operator's gives, or why it failed, and ends the process. */
export async function runCommand(command: () => Promise<string>): Promise<never> {
  BASELINE_WEBASSEMBLY.forEach((flag) => setFlagsFromString(flag));
  Logger.overrideLogger(['warn', 'error']);
  try {
    console.log(await command());
    process.exit(0);
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}

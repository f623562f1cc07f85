/** This machine lacks something that a tool needs. Its message is all that the user needs to see. */
export class Missing extends Error {}

/**
 * Runs `work`. If something is missing, prints why and sets a failing exit code, without throwing.
 */
export async function unlessMissing<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Missing)) throw error;
    console.error(error.message);
    process.exitCode = 1;
    return undefined;
  }
}

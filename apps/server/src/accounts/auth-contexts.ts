import {
  getCurrentAuthContextAsyncLocalStorage,
  getCurrentDBAdapterAsyncLocalStorage,
  getRequestStateAsyncLocalStorage,
} from '@better-auth/core/context';

const storagesOfAuth = () =>
  Promise.all([
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- its successors hide the storage
    getCurrentAuthContextAsyncLocalStorage(),
    getCurrentDBAdapterAsyncLocalStorage(),
    getRequestStateAsyncLocalStorage(),
  ]);

/** The storages belong to the process, so this count does too. */
let callsUnderWay = 0;

/**
 * Makes a call to better-auth. Its `AsyncLocalStorage`s make Node track every promise of the process
 * from their first use on, which every move would pay for. So they are switched off between calls.
 */
export async function inAuthContexts<Value>(call: () => Promise<Value>): Promise<Value> {
  const storages = await storagesOfAuth();
  callsUnderWay++;
  try {
    return await call();
  } finally {
    if (--callsUnderWay === 0) for (const storage of storages) storage.disable();
  }
}

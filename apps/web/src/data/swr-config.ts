import type { SWRConfiguration } from 'swr';
import { problemOf } from './problems';

const RETRY_SECONDS = 3;
const TRANSIENT = ['unreachable', 'unavailable', 'too-many-requests'];

/** The defaults of every query. The socket says when data changes, so SWR need not guess. */
export const swrConfig: SWRConfiguration = {
  revalidateOnFocus: false,
  revalidateOnReconnect: false,
  // Requests are shared only while they are in flight.
  dedupingInterval: 0,
  onErrorRetry(error, _key, _config, retry, options) {
    const { code, params } = problemOf(error);
    if (!TRANSIENT.includes(code)) return;
    setTimeout(() => void retry(options), 1000 * Number(params?.retryAfter ?? RETRY_SECONDS));
  },
};

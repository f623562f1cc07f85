import type { Call } from '@turnstone/client';
import type { RouteName, RouteReply } from '@turnstone/contracts';
import { useCallback, useEffect } from 'react';
import useSWR, {
  unstable_serialize as serialize,
  useSWRConfig,
  type Arguments,
  type SWRConfiguration,
  type SWRResponse,
} from 'swr';
import { api, connection } from './connection';
import { useRequestError } from './problems';
import { useSession } from './session';

export type GetRoute = Extract<RouteName, `GET ${string}`>;
export type Params = NonNullable<Call<GetRoute>['params']>;

/** Fetches a route of the API, and again when `params` change. A null route fetches nothing. */
export function useQuery<Route extends GetRoute>(
  route: Route | null,
  params?: Params,
  config?: SWRConfiguration<RouteReply<Route>>,
) {
  const key = useRouteKey(route, params);
  return useFetch(key, ([route]) => api(route, { params }), config);
}

/** `useQuery` for any async function. Whatever its result depends on must be in `key`. */
export function useFetch<Data, Key extends readonly unknown[]>(
  key: Key | null,
  fetcher: (key: Key) => Promise<Data>,
  config?: SWRConfiguration<Data>,
) {
  useEviction(key);
  return useQueryResult(useSWR<Data, unknown>(key, fetcher, config));
}

/** The key of a personal route includes the user, so that the next user never sees their data. */
export function useRouteKey<Route extends GetRoute | null>(route: Route, params?: Params) {
  const { user } = useSession();
  if (route === null) return null;
  const isPersonal = /^GET \/api\/(me|admin)\b/.test(route);
  return [route, params, isPersonal && user?.id] as const;
}

/** Translates SWR's error, and refetches data that mentions a player whose account is deleted. */
export function useQueryResult<Data>({
  data,
  error,
  mutate,
}: Pick<SWRResponse<Data, unknown>, 'data' | 'error'> & { mutate: () => Promise<unknown> }) {
  const refetch = useCallback(() => void mutate(), [mutate]);
  useEffect(() => {
    if (data === undefined) return;
    return connection().on('player:gone', ({ playerId }) => {
      if (JSON.stringify(data).includes(playerId)) refetch();
    });
  }, [data, refetch]);
  return { data, refetch, ...useRequestError(error) };
}

/** How many mounted components use each key. */
const readers = new Map<string, number>();

/** Drops data once nothing shows it, so that a page or a form never opens with stale values. */
function useEviction(key: Arguments): void {
  const { mutate } = useSWRConfig();
  const id = serialize(key);
  useEffect(() => {
    readers.set(id, (readers.get(id) ?? 0) + 1);
    return () => {
      readers.set(id, (readers.get(id) ?? 1) - 1);
      // Wait for the next page's effects. If it opened with this data and lost it, SWR would take an
      // equal reply for no change, and never show it.
      queueMicrotask(() => {
        if (readers.get(id) !== 0) return;
        readers.delete(id);
        void mutate(id, undefined);
      });
    };
  }, [id, mutate]);
}

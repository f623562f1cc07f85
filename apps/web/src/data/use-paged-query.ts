import type { RouteReply } from '@turnstone/contracts';
import { useId } from 'react';
import useSWRInfinite from 'swr/infinite';
import { api } from './connection';
import { useQueryResult, useRouteKey, type GetRoute, type Params } from './use-query';

/** The cursor of the page after this one, if there is one. */
const cursorOf = (page: unknown) => (page as { next?: string | null } | undefined)?.next;

/**
 * Fetches a list a page at a time. `onPage` runs before each page is shown. Pages are cached for
 * one mounted component only, so a list starts from its first page whenever it mounts.
 */
export function usePagedQuery<Route extends GetRoute>(
  route: Route,
  params?: Params,
  onPage?: () => Promise<unknown>,
) {
  const list = [useId(), useRouteKey(route, params)];
  const pages = useSWRInfinite<RouteReply<Route>, unknown>(
    (index, previous: unknown) => {
      const after = cursorOf(previous);
      return index === 0 || after ? { list, after } : null;
    },
    async ({ after }: { after?: string }) => {
      const page = await api(route, { params: { ...params, ...(after && { after }) } });
      await onPage?.();
      return page;
    },
    { revalidateFirstPage: false },
  );
  const { data = [], isValidating, setSize } = pages;
  const fetchMore = () => {
    if (!isValidating) void setSize(data.length + 1);
  };
  return { ...useQueryResult(pages), fetchMore: cursorOf(data.at(-1)) ? fetchMore : undefined };
}

import type { RouteReply } from '@turnstone/contracts';
import { Button, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useMutation, usePagedQuery, type GetRoute, type Params, type RunRequest } from '../data';
import styles from './sections.module.css';

interface Props<Route extends GetRoute, Row> {
  route: Route;
  params?: Params;
  rows: (page: RouteReply<Route>) => Row[];
  /** Runs before each page is shown. */
  onPage?: () => Promise<unknown>;
  empty: string;
  /** `run` sends a request for the row, and then refetches the list. */
  children: (row: Row, run: RunRequest, index: number) => ReactNode;
}

/** A list that the server hands out a page at a time. It starts again when `params` change. */
export function PagedList<Route extends GetRoute, Row>(props: Props<Route, Row>) {
  return <Pages key={JSON.stringify(props.params)} {...props} />;
}

function Pages<Route extends GetRoute, Row>(props: Props<Route, Row>) {
  const t = useTranslations('site');
  const list = usePagedQuery(props.route, props.params, props.onPage);
  const action = useMutation((request: () => Promise<unknown>) => request().then(list.refetch));
  const rows = list.data?.flatMap(props.rows);

  return (
    <>
      {rows?.length ? (
        <ul className={styles.rows}>
          {rows.map((row, index) => (
            // Keyed by content, so that a row never inherits the state of the one it replaces.
            <li key={JSON.stringify(row)}>{props.children(row, action.trigger, index)}</li>
          ))}
        </ul>
      ) : (
        !list.errorText && <p className={styles.aside}>{rows ? props.empty : t('loading')}</p>
      )}
      <FormError>{action.errorText ?? list.errorText}</FormError>
      {list.fetchMore && <Button onClick={list.fetchMore}>{t('more')}</Button>}
    </>
  );
}

import { Button, FormError } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useCallback, useState, type ReactNode } from 'react';
import { useAttempt, useLoaded } from '../data';
import styles from './sections.module.css';

export interface Page<Row> {
  rows: Row[];
  next: string | null;
}

/** Runs a request of a row's, and then loads the list afresh. */
export type Act = (request: () => Promise<unknown>) => void;

interface Props<Row> {
  /** It must be memoised. `params` go into the request. */
  load: (params: { after?: string }) => Promise<Page<Row>>;
  empty: string;
  children: (row: Row, act: Act, index: number) => ReactNode;
}

/** A list that the server hands out a page at a time. */
export function PagedList<Row>({ load, empty, children }: Props<Row>) {
  const t = useTranslations('site');

  const { attempt, errorText } = useAttempt();
  const { value: first, failure, reload } = useLoaded(useCallback(() => load({}), [load]));
  const [grown, setGrown] = useState<Page<Row> & { from: Page<Row> }>();

  const list = grown?.from === first ? grown : first;
  const act: Act = (request) => attempt(() => request().then(reload));
  const showMore = () =>
    attempt(async () => {
      if (!first || !list?.next) return;
      const { rows, next } = await load({ after: list.next });
      setGrown({ from: first, rows: [...list.rows, ...rows], next });
    });

  return (
    <>
      {list?.rows.length ? (
        <ul className={styles.rows}>
          {list.rows.map((row, index) => (
            // A row that takes another's place must not inherit its buttons.
            <li key={JSON.stringify(row)}>{children(row, act, index)}</li>
          ))}
        </ul>
      ) : (
        !failure && <p className={styles.aside}>{list ? empty : t('loading')}</p>
      )}
      <FormError>{errorText ?? failure}</FormError>
      {list?.next && <Button onClick={showMore}>{t('more')}</Button>}
    </>
  );
}

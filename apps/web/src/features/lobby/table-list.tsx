import type { LobbyState } from '@turnstone/client';
import { seatKeptFor, takesPart, waitsOn, type TableSummary } from '@turnstone/contracts';
import { Lock } from 'lucide-react';
import { useFormatter, useNow, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useId } from 'react';
import { useSession } from '../../data';
import { useGameName } from '../../games';
import { useClockName, useNames, useResultText } from '../table-summary';
import styles from './table-list.module.css';

interface Props {
  title: string;
  empty?: string;
  tables: TableSummary[];
  status: LobbyState['status'];
}

export function TableList({ title, empty, tables, status }: Props) {
  const t = useTranslations('lobby');
  const now = useNow({ updateInterval: 30_000 });
  const heading = useId();
  return (
    <section className={styles.list} aria-labelledby={heading}>
      <h2 id={heading}>{title}</h2>
      {tables.length === 0 ? (
        <p className={styles.empty}>{status === 'live' ? empty : t(status)}</p>
      ) : (
        <ul>
          {tables.map((table) => (
            <Row key={table.id} table={table} now={now} />
          ))}
        </ul>
      )}
    </section>
  );
}

function Row({ table, now }: { table: TableSummary; now: Date }) {
  const t = useTranslations('lobby');
  const format = useFormatter();
  const playerId = useSession().user?.id ?? '';
  const names = useNames(table.seats);
  const clockName = useClockName();
  const resultText = useResultText(names);

  const seated = names.filter((_, seat) => table.seats[seat]?.kind !== 'open');
  const invited = seatKeptFor(table, playerId) !== undefined;
  const waiting = invited || waitsOn(table, playerId);
  const created = new Date(table.createdAt);
  const facts = [
    table.status === 'open' && t('seatsTaken', { taken: seated.length, seats: names.length }),
    table.result ? resultText(table.result) : clockName(table.clock),
    table.rated && table.status !== 'open' && t('rated'),
    table.playedOn && t('playedOn'),
    now.getTime() - created.getTime() < 60_000 ? t('justNow') : format.relativeTime(created, now),
  ];
  const action = waiting
    ? invited
      ? 'answer'
      : 'yourTurn'
    : `${takesPart(table, playerId) ? 'own' : 'other'}.${table.status}`;

  return (
    <li>
      <Link
        href={`/t/${table.id}`}
        className={styles.row}
        data-waiting={waiting || undefined}
        prefetch={false}
      >
        <span className={styles.about}>
          <strong>
            {useGameName(table.game)}
            {table.visibility === 'private' && (
              <Lock size={14} role="img" aria-label={t('private')} />
            )}
          </strong>
          <span>{format.list(seated)}</span>
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
        <span className={styles.call}>{t(`call.${action}`)}</span>
      </Link>
    </li>
  );
}

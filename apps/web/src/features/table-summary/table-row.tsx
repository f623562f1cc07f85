import type { TableSummary } from '@turnstone/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import styles from '../../components/sections.module.css';
import { useGameName, useUnusualOptionTexts } from '../../games';
import { bidiIsolate, useNames } from './use-names';

interface Props {
  table: TableSummary;
  at: string;
  /** Goes before the table's name, or its game's. */
  headline?: string;
  /** A line of its own, under the name. */
  detail?: string;
  href?: string;
  onClick?: () => void;
  children?: ReactNode;
}

/** A link to a table, in a list of things that happened. */
export function TableRow({
  table,
  at,
  headline,
  detail,
  href = `/t/${table.id}`,
  onClick,
  children,
}: Props) {
  const t = useTranslations('lobby');
  const format = useFormatter();
  const game = useGameName(table.game);
  const seated = useNames(table.seats).filter((_, seat) => table.seats[seat]?.kind !== 'open');
  const facts = [
    table.name && game,
    ...useUnusualOptionTexts(table),
    format.list(seated),
    format.dateTime(new Date(at), { dateStyle: 'medium', timeStyle: 'short' }),
    table.playedOn && t('playedOn'),
    table.visibility === 'private' && t('private'),
  ];
  return (
    <Link href={href} className={styles.row} prefetch={false} onClick={onClick}>
      <span className={styles.about}>
        <strong>{[headline, bidiIsolate(table.name ?? game)].filter(Boolean).join(' · ')}</strong>
        {detail && <span>{detail}</span>}
        <small>{facts.filter(Boolean).join(' · ')}</small>
      </span>
      <span className={styles.figure}>{children}</span>
    </Link>
  );
}

import type { TableSummary } from '@turnstone/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { RowText } from '../../components';
import styles from '../../components/sections.module.css';
import { useGameName } from '../../games';
import { useNames } from './use-names';

interface Props {
  table: TableSummary;
  at: string;
  /** Goes before the game's name. */
  headline?: string;
  href?: string;
  onClick?: () => void;
  children?: ReactNode;
}

/** A link to a table, in a list of things that happened. */
export function TableRow({
  table,
  at,
  headline,
  href = `/t/${table.id}`,
  onClick,
  children,
}: Props) {
  const t = useTranslations('lobby');
  const format = useFormatter();
  const game = useGameName(table.game);
  const seated = useNames(table.seats).filter((_, seat) => table.seats[seat]?.kind !== 'open');
  const facts = [
    format.list(seated),
    format.dateTime(new Date(at), { dateStyle: 'medium', timeStyle: 'short' }),
    table.playedOn && t('playedOn'),
    table.visibility === 'private' && t('private'),
  ];
  return (
    <Link href={href} className={styles.row} prefetch={false} onClick={onClick}>
      <RowText note={facts.filter(Boolean).join(' · ')}>
        {[headline, game].filter(Boolean).join(' · ')}
      </RowText>
      <span className={styles.figure}>{children}</span>
    </Link>
  );
}

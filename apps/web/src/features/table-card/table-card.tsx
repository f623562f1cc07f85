import { seatKeptFor, takesPart, waitsOn, type TableSummary } from '@turnstone/contracts';
import { Lock, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useSession } from '../../data';
import { useGameName, useUnusualOptionTexts } from '../../games';
import { useClockName, useNames, useResultText } from '../table-summary';
import { Scores } from './scores';
import styles from './table-card.module.css';
import { Times } from './times';

interface Props {
  table: TableSummary;
  now: Date;
  skew: number;
  onOpen?: () => void;
}

export function TableCard({ table, now, skew, onOpen }: Props) {
  const t = useTranslations('lobby');
  const playerId = useSession().user?.id ?? '';
  const game = useGameName(table.game);
  const names = useNames(table.seats);
  const clockName = useClockName();
  const resultText = useResultText(table.sides, names);

  const taken = table.seats.filter(({ kind }) => kind !== 'open').length;
  const { stage, unit, best } = table.progress?.summary ?? {};
  const facts = [
    table.event && t('card.eventRound', { round: table.event.round }),
    table.name && game,
    table.status === 'open' && t('seatsTaken', { taken, seats: names.length }),
    ...useUnusualOptionTexts(table),
    stage && t('card.round', { round: stage.round, of: stage.of ?? 0 }),
    table.result ? resultText(table.result) : clockName(table.clock),
    table.rated && table.status !== 'open' && t('rated'),
    table.playedOn && t('playedOn'),
    unit === 'cards' ? t('card.cardsLeft') : best === 'lowest' && t('card.lowestWins'),
  ];
  const invited = seatKeptFor(table, playerId) !== undefined;
  const waiting = invited || waitsOn(table, playerId);
  const call = waiting
    ? invited
      ? 'answer'
      : 'yourTurn'
    : `${takesPart(table, playerId) ? 'own' : 'other'}.${table.status}`;

  return (
    <Link
      href={`/t/${table.id}`}
      className={styles.card}
      data-waiting={waiting || undefined}
      prefetch={false}
      onClick={onOpen}
    >
      <span className={styles.heading}>
        <strong>
          <bdi>{table.name ?? game}</bdi>
          {table.event && <Trophy size={14} aria-hidden />}
          {table.visibility === 'private' && (
            <Lock size={14} role="img" aria-label={t('private')} />
          )}
        </strong>
        <span className={styles.call}>{t(`call.${call}`)}</span>
      </span>
      <small>{facts.filter(Boolean).join(' · ')}</small>
      <Scores table={table} names={names} />
      <Times table={table} playerId={playerId} now={now} skew={skew} />
    </Link>
  );
}

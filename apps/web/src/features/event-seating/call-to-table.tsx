import { seatsOf, type EventSummary } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { usePathname, useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { Toast } from '../../components';
import { api } from '../../data';
import { bidiIsolate } from '../table-summary';
import { markAnswered, wasAnswered } from './answered-calls';

/** A hidden tab leaves this long to one that is in sight. */
const HIDDEN_TAB_MS = 2000;

interface Props {
  event: EventSummary;
  tableId: string;
  playerId: string;
}

/** Goes to the table, once. In the middle of another live game, it only says so. */
export default function CallToTable({ event, tableId, playerId }: Props) {
  const t = useTranslations('atEvent');
  const router = useRouter();
  const path = usePathname();
  const tablePath = `/t/${tableId}`;
  const call = `${playerId} ${tableId}`;
  const [busyAt, setBusyAt] = useState<string>();

  useEffect(() => {
    if (path === tablePath) markAnswered(call);
    if (wasAnswered(call)) return;
    let isCurrent = true;
    const answer = async () => {
      const isBusy = await playsLiveAt(path, playerId);
      if (!isCurrent || wasAnswered(call)) return;
      if (isBusy) setBusyAt(path);
      else router.push(tablePath);
    };
    const timer = setTimeout(() => void answer(), document.hidden ? HIDDEN_TAB_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [path, tablePath, call, playerId, router]);

  if (busyAt !== path || wasAnswered(call)) return null;
  return (
    <Toast
      urgent
      text={t('started', { round: event.round, name: bidiIsolate(event.name) })}
      tablePath={tablePath}
      onClose={() => {
        markAnswered(call);
        setBusyAt(undefined);
      }}
    />
  );
}

/** Whether the page at `path` is a live game of the player's. In doubt, it is. */
async function playsLiveAt(path: string, playerId: string): Promise<boolean> {
  const id = /^\/t\/([\w-]+)$/.exec(path)?.[1];
  if (!id) return false;
  const table = await api('GET /api/tables/:id', { params: { id } }).catch(() => undefined);
  if (!table) return true;
  const isLive = table.status === 'playing' && table.clock.kind !== 'correspondence';
  return isLive && seatsOf(table, playerId).some((seat) => !table.course?.seats[seat]?.resigned);
}

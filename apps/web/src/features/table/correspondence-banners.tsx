import { waitsOn } from '@turnstone/contracts';
import { Button } from '@turnstone/ui';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { Banner } from '../../components';
import { api, useMutation, useSession } from '../../data';
import { useInbox } from '../notifications';
import { isViewersTurn, type TableContext } from './table-context';
import type { CatchUp } from './use-catch-up';

/** A banner covers the scores on a phone, and the log offers the same replay. */
const GREETING_MS = 12_000;

interface Props {
  context: TableContext;
  catchUp: CatchUp;
  /** Given if the viewer can give orders. */
  openOrders: (() => void) | undefined;
}

/** Takes a player through a visit: what they missed as they arrive, and where to go once they have moved. */
export default function CorrespondenceBanners({ context, catchUp, openOrders }: Props) {
  const t = useTranslations('visit');
  const { table } = context;
  const [atArrival] = useState({ lastOwnMove: table.lastOwnMove, missed: catchUp.missed.length });
  const [dismissed, setDismissed] = useState<{ after: number | undefined }>();
  const dismiss = () => setDismissed({ after: table.lastOwnMove });

  const [hasJustArrived, setJustArrived] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setJustArrived(false), GREETING_MS);
    return () => clearTimeout(timer);
  }, []);

  if (catchUp.shown !== undefined) {
    return (
      <Banner
        tone="question"
        quiet
        text={t('replaying', { shown: catchUp.shown, count: catchUp.missed.length })}
      >
        <Button onClick={catchUp.stop}>{t('stop')}</Button>
      </Banner>
    );
  }
  if (dismissed && dismissed.after === table.lastOwnMove) return null;
  const close = (
    <Button tone="quiet" aria-label={t('dismiss')} onClick={dismiss}>
      <X size={20} aria-hidden />
    </Button>
  );

  const hasMoved = table.lastOwnMove !== atArrival.lastOwnMove;
  if (!isViewersTurn(table) && !table.orders?.due && (hasMoved || table.orders?.standing.length)) {
    return <Onwards tableId={table.id} openOrders={openOrders} close={close} />;
  }
  if (hasMoved || !hasJustArrived || atArrival.missed === 0) return null;
  return (
    <Banner tone="question" text={t('missed', { count: catchUp.missed.length })}>
      <Button
        onClick={() => {
          dismiss();
          catchUp.replay();
        }}
      >
        {t('replay')}
      </Button>
      {close}
    </Banner>
  );
}

function Onwards({
  tableId,
  openOrders,
  close,
}: Pick<Props, 'openOrders'> & { tableId: string; close: ReactNode }) {
  const t = useTranslations();
  const { turns } = useInbox();
  const { user } = useSession();
  const router = useRouter();
  const { trigger: goOn, errorText } = useMutation(async () => {
    // They come with the most urgent first.
    const { tables } = await api('GET /api/me/tables');
    const next = tables.find((table) => table.id !== tableId && user && waitsOn(table, user.id));
    router.push(next ? `/t/${next.id}` : '/');
  });
  return (
    <Banner tone="question" text={errorText ?? t('visit.turnsLeft', { count: turns })}>
      {openOrders && <Button onClick={openOrders}>{t('orders.button')}</Button>}
      {turns > 0 && (
        <Button tone="primary" onClick={() => goOn()}>
          {t('visit.nextGame')}
        </Button>
      )}
      {close}
    </Banner>
  );
}

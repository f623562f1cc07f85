import { useSpot } from '@turnstone/card-table';
import { at, type Seat } from '@turnstone/engine';
import { Emblem } from '@turnstone/ui';
import type { View } from '@turnstone/up-and-down';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import styles from './nameplate.module.css';

interface Props {
  view: View;
  seat: Seat;
  name: string;
  over: boolean;
}

export function Nameplate({ view, seat, name, over }: Props) {
  const t = useTranslations('upAndDown.player');
  const { handCount, stackCount } = at(view.players, seat);
  const status = over ? undefined : statusOf(view, seat);
  return (
    <div
      className={clsx(styles.plate, status === 'toPlay' && styles.toPlay)}
      {...useSpot(`name-${seat}`)}
    >
      <p className={styles.who}>
        <Emblem seat={seat} size="1.6em" />
        <bdi className={styles.name} title={name} dir="auto">
          {name}
        </bdi>
      </p>
      <p className={styles.total}>{t('cardsLeft', { count: handCount + stackCount })}</p>
      <p className={styles.split}>{t('split', { hand: handCount, stack: stackCount })}</p>
      {status && <p className={styles.status}>{t(status)}</p>}
    </div>
  );
}

function statusOf(view: View, seat: Seat): 'toPlay' | 'passed' | undefined {
  if (view.ending) return undefined;
  if (view.turn === seat) return 'toPlay';
  return view.passes > 0 ? 'passed' : undefined;
}

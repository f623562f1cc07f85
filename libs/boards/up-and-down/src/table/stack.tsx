import { CardBack, legality, pieces, useSpot } from '@turnstone/card-table';
import { range, type Seat } from '@turnstone/engine';
import { Button } from '@turnstone/ui';
import { clsx } from 'clsx';
import { Shuffle, SkipForward } from 'lucide-react';
import { useTranslations } from 'next-intl';
import styles from './stack.module.css';
import type { Turn } from './use-turn';

interface Props {
  seat: Seat;
  count: number;
}

const stackClass = clsx(pieces.card, pieces.place, styles.stack);
const cardsPerLayer = 5;

/** The nameplate says how many cards it holds. */
export function Stack({ seat, count }: Props) {
  return (
    <div className={stackClass} aria-hidden {...useSpot(`stack-${seat}`)}>
      <Layers count={count} />
    </div>
  );
}

export function OwnStack({ seat, count, turn }: Props & { turn: Turn }) {
  const t = useTranslations('upAndDown.stack');
  const allows = (type: string) => turn.actions.some((action) => action.type === type);
  // Mixing needs a stack and passing needs none, so one button does both, and keeps focus.
  const other = count > 0 ? 'mix' : 'pass';
  const Icon = other === 'mix' ? Shuffle : SkipForward;
  return (
    <>
      <button
        type="button"
        aria-label={t('label', { count })}
        className={stackClass}
        onClick={() => turn.attempt({ type: 'draw' })}
        {...useSpot(`stack-${seat}`)}
        {...legality(allows('draw'))}
      >
        <Layers count={count} />
        {allows('draw') && <span className={pieces.callToAct}>{t('draw')}</span>}
      </button>
      <Button
        className={styles.other}
        onClick={() => turn.attempt({ type: other })}
        {...useSpot('mix-or-pass')}
        {...legality(allows(other))}
      >
        <span key={other} className={styles.caption}>
          <Icon size={18} aria-hidden />
          {t(other)}
        </span>
      </Button>
    </>
  );
}

function Layers({ count }: { count: number }) {
  return (
    <>
      {range(Math.ceil(count / cardsPerLayer)).map((layer) => (
        <span key={layer} className={pieces.card} style={{ transform: `translateY(${-layer}%)` }}>
          <CardBack />
        </span>
      ))}
      {/* A new key, so that a shorter number is replaced rather than shifted. */}
      <span key={`count-${count}`} className={styles.count}>
        {count}
      </span>
    </>
  );
}

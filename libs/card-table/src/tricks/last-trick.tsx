import { rankOf, suitOf, type TakenTrick } from '@turnstone/cards';
import { at } from '@turnstone/engine';
import { Emblem } from '@turnstone/ui';
import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { FittedFace } from '../cards/fitted-face';
import { inkOf, inks } from '../cards/inks';
import { RankSign, SuitSign } from '../cards/signs';
import { pieces } from '../table/pieces';
import styles from './last-trick.module.css';
import { playsOf, usePlayLabel } from './trick';

/** A finished trick in a row, in the order that it was played. */
export function LastTrick({ trick, names }: { trick: TakenTrick; names: string[] }) {
  const t = useTranslations('tricks.trick');
  const labelOf = usePlayLabel(names);
  return (
    <div role="group" aria-label={t('last')} className={styles.row}>
      {playsOf(trick).map((play) => (
        <div key={play.card} role="img" aria-label={labelOf(play)} className={styles.play}>
          <div className={clsx(pieces.card, play.takes && styles.takes)}>
            <FittedFace card={play.card} />
          </div>
          <Emblem seat={play.seat} size="1.3em" />
          <bdi>{at(names, play.seat)}</bdi>
        </div>
      ))}
    </div>
  );
}

/** The same at the size of an icon. */
export function TrickGlimpse({ trick }: { trick: TakenTrick }) {
  return (
    <svg viewBox="0 0 92 72" className={styles.glimpse} aria-hidden>
      {playsOf(trick).map(({ card, takes }, index) => (
        <g key={card} transform={`translate(${2 + (index % 2) * 45} ${index < 2 ? 2 : 37})`}>
          <rect
            width="43"
            height="33"
            rx="6"
            fill={inks.paper}
            stroke={takes ? inks.black : inks.edge}
            strokeWidth={takes ? 3 : 1}
          />
          <RankSign rank={rankOf(card)} x={13} y={16.5} size={16} stroke={inkOf(suitOf(card))} />
          <SuitSign suit={suitOf(card)} x={31} y={16.5} size={17} />
        </g>
      ))}
    </svg>
  );
}

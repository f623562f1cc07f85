import { CardBack, CardFace, useCardNames } from '@turnstone/card-table';
import { fits, limits, type Card } from '@turnstone/up-and-down';
import { clsx } from 'clsx';
import { ArrowRight, Check, Shuffle, X } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import styles from './figures.module.css';

export function RunFigure({ cards, caption }: { cards: Card[]; caption: string }) {
  return (
    <figure className={styles.figure}>
      <Cards cards={cards} className={styles.run} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function DealFigure() {
  const t = useTranslations('upAndDownRules.deal');
  return (
    <div className={clsx(styles.figure, styles.parts)}>
      <figure>
        <Cards cards={['3D', '6S', '8H', 'JC', 'KD']} className={styles.overlapping} />
        <figcaption>{t('hand')}</figcaption>
      </figure>
      <figure>
        <div className={clsx(styles.card, styles.stack)}>
          <CardBack />
        </div>
        <figcaption>{t('stack')}</figcaption>
      </figure>
      <figure>
        <Cards cards={['9H', 'QS']} />
        <figcaption>{t('piles')}</figcaption>
      </figure>
    </div>
  );
}

/** The verdict comes from the real rules, so the picture cannot disagree with the game. */
export function FitFigure({ card, top, caption }: { card: Card; top: Card; caption: string }) {
  const t = useTranslations('upAndDownRules.play');
  const verdict = fits(card, top) ? 'fits' : 'misfits';
  const Sign = verdict === 'fits' ? Check : X;
  return (
    <figure className={styles.figure}>
      <div className={styles.row}>
        <Cards cards={[card]} />
        <ArrowRight role="img" aria-hidden={false} aria-label={t('onto')} />
        <Cards cards={[top]} />
      </div>
      <figcaption>
        <strong className={styles.verdict}>
          <Sign className={styles[verdict]} size={20} strokeWidth={3} aria-hidden />
          {t(verdict)}
        </strong>
        {caption}
      </figcaption>
    </figure>
  );
}

export function MixFigure() {
  const t = useTranslations('upAndDownRules.mix');
  return (
    <figure className={styles.figure}>
      <div className={styles.row}>
        <Cards
          cards={['AC', '2D', '2S', '4H', '5C', '5D', 'KH', 'KS']}
          className={styles.overlapping}
        />
        <Shuffle aria-hidden />
        <Cards cards={['2S', '7H', '8C', '10D', 'QC']} className={styles.overlapping} />
      </div>
      <figcaption>{t('figure', limits)}</figcaption>
    </figure>
  );
}

function Cards({ cards, className }: { cards: Card[]; className?: string }) {
  const { bare } = useCardNames();
  const label = useFormatter().list(cards.map(bare));
  return (
    <div role="img" aria-label={label} className={clsx(styles.cards, className)}>
      {cards.map((card) => (
        <div key={card} className={styles.card}>
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}

import { Note } from '@turnstone/card-table/tricks';
import { at } from '@turnstone/engine';
import { NIL, sides, type View } from '@turnstone/spades';
import { Emblem } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import styles from './side-note.module.css';

/** A side's score, its tricks against its contract, and the bags that it brought to this deal. */
export function SideNote({ view, names, side }: { view: View; names: string[]; side: number }) {
  const t = useTranslations('spades.side');
  const seats = at(sides(), side);
  // A nil bidder's tricks don't count towards the contract.
  const bidders = seats.filter((seat) => view.bids[seat] !== NIL);
  const figures = {
    score: at(view.totals, side),
    bags: at(view.bags, side),
    tricks: bidders.reduce((sum, seat) => sum + at(view.tricksWon, seat), 0),
    contract: bidders.reduce((sum, seat) => sum + (view.bids[seat] ?? 0), 0),
  };
  const partners = useFormatter().list(seats.map((seat) => at(names, seat)));
  const label = t('inFull', { names: partners, ...figures });
  return (
    <Note side={side}>
      <div key={label} role="img" aria-label={label} title={label} className={styles.side}>
        <span className={styles.emblems}>
          {seats.map((seat) => (
            <Emblem key={seat} seat={seat} size="1.05em" />
          ))}
        </span>
        <b>{figures.score}</b>
        <small>{t('tricks', figures)}</small>
        <small>{t('bags', figures)}</small>
      </div>
    </Note>
  );
}

import { at, type Seat } from '@turnstone/engine';
import { Button } from '@turnstone/ui';
import { claimantOf, dragonOf, offeredPlacements } from '@turnstone/underlings';
import type { Order, Placement, View } from '@turnstone/underlings';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ElementIcon } from '../art';
import { useVocabulary } from '../words/vocabulary';
import styles from './offers.module.css';
import { usePlacementText } from './order-text';

/** Puts a "place these, in this order" together. Nothing is sent until it is given whole. */
export function PlaceComposer({
  view,
  seat,
  give,
}: {
  view: View;
  seat: Seat;
  give: (order: Order) => void;
}) {
  const t = useTranslations('underlingsOrders');
  const words = useVocabulary();
  const textOf = usePlacementText();
  const eggs = view.ground
    .flatMap((card, slot) =>
      card.kind === 'egg'
        ? { slot, dragon: card.dragon, isOwn: claimantOf(view, slot) === seat }
        : [],
    )
    .sort((one, other) => Number(other.isOwn) - Number(one.isOwn));
  const [slot, setSlot] = useState(eggs[0]?.slot ?? 0);
  const [draft, setDraft] = useState<Placement[]>([]);
  const options = offeredPlacements(view, seat, slot, draft);

  return (
    <fieldset className={styles.composer}>
      <legend>{t('compose')}</legend>
      <select
        aria-label={t('egg')}
        value={slot}
        onChange={({ target }) => setSlot(Number(target.value))}
      >
        {eggs.map((egg) => (
          <option key={egg.slot} value={egg.slot}>
            {t('eggName', {
              number: egg.slot + 1,
              dragon: words.dragon(egg.dragon),
              isOwn: String(egg.isOwn),
            })}
          </option>
        ))}
      </select>
      <div className={styles.options}>
        {options.length === 0 && <small>{t('nothingFits')}</small>}
        {options.map((next) => (
          <Button
            key={JSON.stringify(next)}
            aria-label={textOf(next)}
            title={textOf(next)}
            onClick={() => setDraft([...draft, next])}
          >
            <ElementIcon color={next.color} />→
            <ElementIcon color={at(dragonOf(next.dragon).spaces, next.space)} hollow />
          </Button>
        ))}
      </div>
      {draft.length > 0 && (
        <>
          <ol>
            {draft.map((placement, index) => (
              <li key={index}>{textOf(placement)}</li>
            ))}
          </ol>
          <div className={styles.row}>
            <Button onClick={() => setDraft(draft.slice(0, -1))}>{t('dropLast')}</Button>
            <Button
              tone="primary"
              onClick={() => {
                give({ type: 'place', placements: draft });
                setDraft([]);
              }}
            >
              {t('give')}
            </Button>
          </div>
        </>
      )}
    </fieldset>
  );
}

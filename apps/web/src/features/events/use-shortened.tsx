import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';

/** The first `most` of a long list and the reader's own, with a button for the rest. */
export function useShortened<Item>(items: Item[], most: number, isOwn: (item: Item) => boolean) {
  const t = useTranslations('events');
  const [showsAll, setShowsAll] = useState(false);
  if (items.length <= most) return { shown: items, more: null };
  return {
    shown: showsAll ? items : items.filter((item, index) => index < most || isOwn(item)),
    more: (
      <Button onClick={() => setShowsAll(!showsAll)}>
        {showsAll ? t('showFewer') : t('showAll', { count: items.length })}
      </Button>
    ),
  };
}

import { at, type Seat } from '@turnstone/engine';
import { dragonOf, type Order, type Placement, type View } from '@turnstone/underlings';
import { useTranslations } from 'next-intl';
import { useVocabulary } from '../words/vocabulary';

/** Words an order as one sentence. One that has stopped may name an egg or a handler that is gone. */
export function useOrderText(view: View, seat: Seat): (order: Order) => string {
  const t = useTranslations('underlingsOrders.order');
  const words = useVocabulary();
  const placementText = usePlacementText();
  return (order) => {
    switch (order.type) {
      case 'draw':
        return t(`draw.${order.habit}`);
      case 'stay':
      case 'fill':
      case 'claim':
        return t(order.type, { dragon: words.dragon(order.dragon), number: order.slot + 1 });
      case 'walk':
      case 'rest': {
        const handler = at(view.players, seat).handlers.find(({ id }) => id === order.handler);
        const place =
          handler?.place.at === 'ring' ? words.place('at', handler.place) : t('onTheRing');
        return t(order.type, { place });
      }
      case 'enter-ring':
        return t('enter', { place: words.place('to', { at: 'ring', index: order.index }) });
      case 'enter-tower':
        return t('enter', { place: words.place('to', { at: 'tower' }) });
      case 'place':
        return t('place', { list: order.placements.map(placementText).join('; ') });
      case 'wait':
      case 'pass':
      case 'keep':
        return t(order.type);
    }
  };
}

export function usePlacementText(): (placement: Placement) => string {
  const t = useTranslations('underlingsOrders.order');
  const words = useVocabulary();
  return ({ slot, dragon, space, color }) =>
    t('placement', {
      color: words.color(color),
      wanted: words.color(at(dragonOf(dragon).spaces, space)),
      space: space + 1,
      number: slot + 1,
    });
}

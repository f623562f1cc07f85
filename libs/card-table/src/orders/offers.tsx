import type { CardOrder } from '@turnstone/cards';
import type { StandingOrders } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useCardNames } from '../words/card-names';
import styles from './offers.module.css';

const playForced: CardOrder = { type: 'play-forced' };

export function useOrderText(): (order: CardOrder) => string {
  const t = useTranslations('tricks.orders');
  const { definite } = useCardNames();
  return (order) => ('card' in order ? t('ahead', { card: definite(order.card) }) : t('forced'));
}

/** A card is chosen ahead on the table itself, so this only says how. */
export function Offers({ orders }: { orders: StandingOrders<CardOrder> }) {
  const t = useTranslations('tricks.orders');
  const stands = orders.standing.some(({ type }) => type === playForced.type);
  return (
    <>
      <label className={styles.switch}>
        <input
          type="checkbox"
          checked={stands}
          onChange={() => (stands ? orders.withdraw([playForced]) : orders.give([playForced]))}
        />
        {t('forced')}
      </label>
      <p className={styles.help}>{t('help')}</p>
    </>
  );
}

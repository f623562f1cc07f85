import { orders as rules, type Order, type View } from '@turnstone/backgammon';
import { Choice, messagesFrom, type OrdersKit, type StandingOrders } from '@turnstone/ui';
import { useTranslations } from 'next-intl';

function useOrderText(): (order: Order) => string {
  const t = useTranslations('backgammonOrders');
  return ({ type }) => t(`${type}.order`);
}

/** A switch for each order that the match has a use for. */
function Offers({
  view,
  seat,
  orders,
}: {
  view: View;
  seat: number;
  orders: StandingOrders<Order>;
}) {
  const t = useTranslations('backgammonOrders');
  return rules.offers({ view, seat, orders: [] }).map((order) => (
    <Choice
      key={order.type}
      label={t(`${order.type}.when`)}
      options={[
        { value: false, label: t('ask') },
        { value: true, label: t(`${order.type}.do`) },
      ]}
      value={orders.standing.some(({ type }) => type === order.type)}
      onChange={(stands) => (stands ? orders.give([order]) : orders.withdraw([order]))}
    />
  ));
}

const kit: OrdersKit<View, Order> = {
  Offers,
  useOrderText,
  messages: messagesFrom({
    en: () => import('../messages/orders/en.json'),
    fr: () => import('../messages/orders/fr.json'),
    de: () => import('../messages/orders/de.json'),
  }),
};

export default kit;

import { messagesFrom, type OrdersKit } from '@turnstone/ui';
import type { Order, View } from '@turnstone/underlings';
import { Offers } from './offers';
import { useOrderText } from './order-text';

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

import type { CardOrder, TrickView } from '@turnstone/cards';
import type { OrdersKit } from '@turnstone/ui';
import { Offers, useOrderText } from '../orders/offers';
import { trickMessages } from '../words/trick-messages';

/** The page's dialog for the rules kit's `cardOrders`. */
const kit = { Offers, useOrderText, messages: trickMessages } satisfies OrdersKit<
  TrickView,
  CardOrder
>;

export default kit;

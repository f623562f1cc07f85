import { Button, Dialog, FormError, type OrdersKit, type StandingOrders } from '@turnstone/ui';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { usePart, WithMessages } from '../../games';
import { useReasonText, type Order } from './orders';
import styles from './dialogs.module.css';
import type { Kit, TableContext } from './table-context';
import type { Moves } from './use-moves';

interface Props {
  context: TableContext;
  moves: Moves;
  orders: StandingOrders<Order>;
  load: NonNullable<Kit['orders']>;
  onClose: () => void;
}

/** The viewer's standing orders: those that have stopped, those that stand, and those on offer. */
export function OrdersDialog({ load, ...props }: Props) {
  const kit = usePart(load).default;
  const { view, viewer } = props.context.table;
  return (
    <WithMessages of={kit}>
      {view && viewer !== 'spectator' && <Orders kit={kit} view={view} seat={viewer} {...props} />}
    </WithMessages>
  );
}

function Orders(
  props: Omit<Props, 'load'> & { kit: OrdersKit<object, Order>; view: object; seat: number },
) {
  const { context, moves, orders, kit, view, seat, onClose } = props;
  const t = useTranslations('orders');
  const { useOrderText } = kit;
  const textOf = useOrderText(view, seat);
  const reasonText = useReasonText(context);
  const stopped = context.table.orders?.stopped ?? [];

  return (
    <Dialog title={t('title')} onClose={onClose} focusTitle>
      <p className={styles.about}>{t('about')}</p>
      {stopped.length > 0 && (
        <section className={styles.list} data-stopped>
          <h3>{t('stopped')}</h3>
          <ul>
            {stopped.map(({ order, reason }, index) => (
              <li key={index}>
                <span>
                  {textOf(order)} <b>{reasonText(reason)}</b>
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      {/* What is on offer comes first, so that a new order moves no button. */}
      <kit.Offers view={view} seat={seat} orders={orders} />
      <section className={styles.list} aria-label={t('standing')}>
        <h3>{t('standing')}</h3>
        {orders.standing.length === 0 && <p className={styles.about}>{t('none')}</p>}
        <ul>
          {orders.standing.map((order) => (
            <li key={JSON.stringify(order)}>
              <span>{textOf(order)}</span>
              <Button
                tone="quiet"
                aria-label={t('withdraw', { order: textOf(order) })}
                onClick={() => orders.withdraw([order])}
              >
                <X size={20} aria-hidden />
              </Button>
            </li>
          ))}
        </ul>
      </section>
      <div className={styles.footer}>
        <FormError>{moves.refused && reasonText(moves.refused.problem)}</FormError>
        <Button
          aria-disabled={orders.standing.length === 0}
          onClick={() => moves.changeOrders({ withdraw: 'all' })}
        >
          {t('withdrawAll')}
        </Button>
        <Button tone="primary" onClick={onClose}>
          {t('done', { count: orders.standing.length })}
        </Button>
      </div>
    </Dialog>
  );
}

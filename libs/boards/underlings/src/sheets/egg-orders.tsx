import { Button } from '@turnstone/ui';
import { claimantOf, isEggComplete, type Egg } from '@turnstone/underlings';
import { useScene } from '../table/scene';
import styles from './sheets.module.css';

/** Gives or withdraws the two standing orders for one of the viewer's own eggs. */
export function EggOrders({ egg, slot }: { egg: Egg; slot: number }) {
  const { view, viewer, words, orders, play } = useScene();
  if (!orders || claimantOf(view, slot) !== viewer || isEggComplete(egg)) return null;
  return (
    <div className={styles.orders}>
      {(['fill', 'stay'] as const).map((type) => {
        const standing = orders.standing.filter(
          (order) => order.type === type && order.slot === slot,
        );
        const toggle = () => {
          if (standing.length > 0) orders.withdraw(standing);
          else orders.give([{ type, slot, dragon: egg.dragon }]);
          // It starts to play at once, which is worth seeing.
          if (type === 'fill' && view.phase === 'place') play.show(undefined);
        };
        return (
          <Button key={type} aria-pressed={standing.length > 0} onClick={toggle}>
            {standing.length > 0 && <span aria-hidden>✓</span>}
            {words.t(`order.${type}`)}
          </Button>
        );
      })}
    </div>
  );
}

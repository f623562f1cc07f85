import type { StandingOrders } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import type { Problem } from '@turnstone/contracts';
import { useProblemText } from '../../data';
import type { TableContext } from './table-context';
import type { Moves } from './use-moves';

export interface Order {
  type: string;
}

/** Nothing unless the viewer can give orders. */
export function standingOrders(
  { table, own, kit }: TableContext,
  moves: Moves,
  open: () => void,
): StandingOrders<Order> | undefined {
  if (!table.orders || !kit.orders || table.result || !own.some((seat) => seat === table.viewer))
    return undefined;
  return {
    standing: table.orders.standing,
    open,
    give: (give) => moves.changeOrders({ give }),
    withdraw: (withdraw) => moves.changeOrders({ withdraw }),
  };
}

/** Words why an action or an order was refused, or why an order stopped. */
export function useReasonText({ wording }: TableContext) {
  const t = useTranslations('orders.reason');
  const problemText = useProblemText();
  return ({ code, params = {} }: Pick<Problem, 'code' | 'params'>): string =>
    wording.refusal(code, params) ??
    (t.has(code) ? t(code, params) : problemText({ code, params, message: '' }));
}

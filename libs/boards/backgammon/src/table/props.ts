import type { Action, Event, Order, View } from '@turnstone/backgammon';
import type { BoardProps } from '@turnstone/ui';

export type Props = BoardProps<View, Action, Event, Order>;

/** The value of a `data-` attribute that is either there or not. */
export const flag = (isSet: boolean | undefined) => (isSet ? '' : undefined);

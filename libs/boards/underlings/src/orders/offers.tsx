import { sameJson, type Seat } from '@turnstone/engine';
import { Button, type StandingOrders } from '@turnstone/ui';
import { offeredOrders, type Order, type View } from '@turnstone/underlings';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import styles from './offers.module.css';
import { useOrderText } from './order-text';
import { PlaceComposer } from './place-composer';
import { routineOf } from './routine';

interface Props {
  view: View;
  seat: Seat;
  orders: StandingOrders<Order>;
}

/** The orders that a player can give: their routine in one tap, and then each by itself. */
export function Offers({ view, seat, orders }: Props) {
  const t = useTranslations('underlingsOrders');
  const textOf = useOrderText(view, seat);
  const { standing } = orders;
  const offers = offeredOrders(view, seat, standing);
  const routine = routineOf(offers, standing);

  /** Sorted by their text, so that one keeps its place as it is given or withdrawn. */
  const switches = (...types: Order['type'][]) =>
    [...standing, ...offers]
      .filter(({ type }) => types.includes(type))
      .map((order) => ({
        order,
        text: textOf(order),
        stands: standing.some((other) => sameJson(other, order)),
      }))
      .sort((one, other) => one.text.localeCompare(other.text))
      .map(({ order, text, stands }) => (
        <label key={JSON.stringify(order)} className={styles.switch}>
          <input
            type="checkbox"
            checked={stands}
            onChange={() => (stands ? orders.withdraw([order]) : orders.give([order]))}
          />
          {text}
        </label>
      ));

  const errands = offers.filter(
    ({ type }) => type === 'claim' || type === 'enter-tower' || type === 'enter-ring',
  );
  const mayPlace = [...standing, ...offers].some(({ type }) => type === 'pass');

  return (
    <>
      <div className={styles.routine}>
        <Button
          tone="primary"
          aria-disabled={routine.length === 0}
          onClick={() => routine.length > 0 && orders.give(routine)}
        >
          {t('routine')}
        </Button>
        <small>{t('routineHelp')}</small>
      </div>
      <Group title={t('group.eggs')}>{switches('fill', 'stay')}</Group>
      <Group title={t('group.handlers')}>
        {[
          ...switches('walk', 'rest', 'wait'),
          ...(errands.length > 0
            ? [
                <Errands
                  key="errands"
                  errands={errands}
                  textOf={textOf}
                  give={(order) => orders.give([order])}
                />,
              ]
            : []),
        ]}
      </Group>
      <Group title={t('group.drawing')}>{switches('draw')}</Group>
      <Group title={t('group.placing')}>
        {[
          ...switches('pass', 'keep'),
          ...(mayPlace
            ? [
                <PlaceComposer
                  key="composer"
                  view={view}
                  seat={seat}
                  give={(order) => orders.give([order])}
                />,
              ]
            : []),
        ]}
      </Group>
    </>
  );
}

function Group({ title, children }: { title: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <details className={styles.group}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** There are up to 39 places to send a handler to, so they are a list to choose from. */
function Errands(props: {
  errands: Order[];
  textOf: (order: Order) => string;
  give: (order: Order) => void;
}) {
  const t = useTranslations('underlingsOrders');
  const [chosen, setChosen] = useState('');
  const errand = props.errands.find((order) => JSON.stringify(order) === chosen);
  return (
    <div className={styles.row}>
      <select
        aria-label={t('send')}
        value={errand ? chosen : ''}
        onChange={({ target }) => setChosen(target.value)}
      >
        <option value="">{t('send')}</option>
        {props.errands.map((order) => (
          <option key={JSON.stringify(order)} value={JSON.stringify(order)}>
            {props.textOf(order)}
          </option>
        ))}
      </select>
      <Button aria-disabled={!errand} onClick={() => errand && props.give(errand)}>
        {t('give')}
      </Button>
    </div>
  );
}

import type { View } from '@turnstone/up-and-down';
import { Component, type ReactNode, type RefObject } from 'react';
import { findSpot, type Spot } from '../spots';
import { flyIn } from './animations';
import { flightsBetween } from './flights';

interface Props {
  view: View;
  table: RefObject<HTMLElement | null>;
  children: ReactNode;
}

interface Departure {
  from: DOMRect;
  to: Spot;
}

const msBetweenCards = 45;

/** Flies the cards that a new view moved. Only a class can measure the page before it changes. */
export class FlyingCards extends Component<Props> {
  override getSnapshotBeforeUpdate(previous: Props): Departure[] {
    const { view, table } = this.props;
    return flightsBetween(previous.view, view).flatMap(({ from, to }) => {
      const origin = findSpot(table.current, from);
      return origin ? [{ from: origin.getBoundingClientRect(), to }] : [];
    });
  }

  override componentDidUpdate(_props: Props, _state: unknown, departures: Departure[]): void {
    departures.forEach(({ from, to }, order) => {
      const card = findSpot(this.props.table.current, to);
      if (card) flyIn(card, from, order * msBetweenCards);
    });
  }

  override render(): ReactNode {
    return this.props.children;
  }
}

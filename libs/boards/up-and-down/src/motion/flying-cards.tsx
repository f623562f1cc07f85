import type { View } from '@turnstone/up-and-down';
import { Component, type ReactNode, type RefObject } from 'react';
import { findSpot, type Spot } from '../spots';
import { flyIn, settle } from './animations';
import { flightsBetween } from './flights';

interface Props {
  /** The views whose hands are face up, or else the spectator's. */
  views: View[];
  step: { seq: number; events: unknown[] };
  table: RefObject<HTMLElement | null>;
  children: ReactNode;
}

interface Departure {
  from: DOMRect;
  to: Spot;
}

const msBetweenCards = 45;

/** A step with no events, as when a replay goes back, is no move that cards could act out. */
function isJump(previous: Props, { step }: Props): boolean {
  return step.seq !== previous.step.seq && step.events.length === 0;
}

/** Flies the cards that a new view moved. Only a class can measure the page before it changes. */
export class FlyingCards extends Component<Props> {
  override getSnapshotBeforeUpdate(previous: Props): Departure[] {
    const { views, table } = this.props;
    if (isJump(previous, this.props)) return [];
    const flights = views.flatMap((view, index) =>
      flightsBetween(previous.views[index] ?? view, view),
    );
    return flights.flatMap(({ from, to }) => {
      const origin = findSpot(table.current, from);
      return origin ? [{ from: origin.getBoundingClientRect(), to }] : [];
    });
  }

  override componentDidUpdate(previous: Props, _state: unknown, departures: Departure[]): void {
    const { table } = this.props;
    if (table.current && isJump(previous, this.props)) settle(table.current);
    departures.forEach(({ from, to }, order) => {
      const card = findSpot(table.current, to);
      if (card) flyIn(card, from, order * msBetweenCards);
    });
  }

  override render(): ReactNode {
    return this.props.children;
  }
}

import { Component, type ReactNode, type RefObject } from 'react';
import { findSpot } from '../table/marks';
import { flyIn, settle } from './animations';

/** `from` is a spot on the table as it was, and `to` is one on the table as it is now. */
export interface Flight<Spot extends string = string> {
  from: Spot;
  to: Spot;
}

interface Props<Scene> {
  /** Whatever says where the cards are, such as a view. */
  scene: Scene;
  flightsBetween: (before: Scene, after: Scene) => Flight[];
  step: { seq: number; events: unknown[] };
  table: RefObject<HTMLElement | null>;
  children: ReactNode;
}

interface Departure {
  from: DOMRect;
  to: string;
}

const msBetweenCards = 45;

/** A step with no events, as when a replay goes back, is no move that cards could act out. */
function isJump<Scene>(previous: Props<Scene>, { step }: Props<Scene>): boolean {
  return step.seq !== previous.step.seq && step.events.length === 0;
}

/** Flies the cards that a new scene moved. Only a class can measure the page before it changes. */
export class FlyingCards<Scene> extends Component<Props<Scene>> {
  override getSnapshotBeforeUpdate(previous: Props<Scene>): Departure[] {
    const { scene, flightsBetween, table } = this.props;
    if (isJump(previous, this.props)) return [];
    return flightsBetween(previous.scene, scene).flatMap(({ from, to }) => {
      const origin = findSpot(table.current, from);
      return origin ? [{ from: origin.getBoundingClientRect(), to }] : [];
    });
  }

  override componentDidUpdate(
    previous: Props<Scene>,
    _state: unknown,
    departures: Departure[],
  ): void {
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

import { clsx } from 'clsx';
import type { Seat } from '@turnstone/engine';
import { isSamePlace, type Place, type View } from '@turnstone/underlings';
import type { ReactNode } from 'react';
import { HandlerArt } from '../art';
import { spots, type Spot } from '../play/spots';
import styles from './piece.module.css';
import { useScene } from './scene';
import { Star, suggestedProps } from './suggestion';
import { variables } from './variables';

/** How many stand side by side where there is room for several rows. */
const COLUMNS = 3;

interface Props {
  members: { spot: Spot; picture: ReactNode; waiting?: boolean }[];
  className?: string | undefined;
  title?: string;
}

/** Pictures in a box of fixed size, which move closer together as they grow in number. */
export function Huddle({ members, className, title }: Props) {
  const scene = useScene();
  const { touched, play } = scene;
  const count = members.length;
  return (
    <span
      className={clsx(styles.huddle, className)}
      title={title}
      style={variables({ count, rows: Math.ceil(count / COLUMNS) })}
    >
      {members.map(({ spot, picture, waiting }, index) => (
        <span
          key={spot}
          className={styles.mark}
          style={variables({ index, column: index % COLUMNS, row: Math.floor(index / COLUMNS) })}
          data-spot={spot}
          data-touched={touched.has(spot) || undefined}
          data-marked={play.marks.has(spot) || undefined}
          data-waiting={waiting || undefined}
          {...suggestedProps(scene, spot)}
        >
          {picture}
          <Star />
        </span>
      ))}
    </span>
  );
}

export function handlersAt({ players }: View, place: Place, owner?: Seat) {
  return players
    .flatMap(({ handlers }, seat) => handlers.map((handler) => ({ seat, ...handler })))
    .filter(
      (handler) => isSamePlace(handler.place, place) && (owner ?? handler.seat) === handler.seat,
    );
}

interface HandlersProps {
  place: Place;
  /** Whose room it is. Places in the Field and the Hatching Ground are everybody's. */
  owner?: Seat;
  className?: string | undefined;
}

export function Handlers({ place, owner, className }: HandlersProps) {
  const { view } = useScene();
  const members = handlersAt(view, place, owner).map(({ seat, id, mayMove }) => ({
    spot: spots.handler(seat, id),
    picture: <HandlerArt seat={seat} />,
    waiting: mayMove,
  }));
  return <Huddle members={members} className={className} />;
}

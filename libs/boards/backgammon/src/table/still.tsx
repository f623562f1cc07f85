import type { View } from '@turnstone/backgammon';
import type { Seat } from '@turnstone/engine';
import { Diagram } from '../art/diagram';
import { Cube, Die } from '../art/dice';
import { middleOf, type Geometry } from '../art/geometry';
import { Piece } from '../art/piece';
import styles from './board.module.css';
import { cubeIn } from './doubling-cube';
import { facesOf, throwerOf } from './throws';
import { geometryIn, USUAL_ROOMS } from './use-geometry';
import type { Settings } from './use-settings';

interface Props {
  view: View;
  near: Seat;
  /** By whose numbers the points go. */
  counter: Seat;
  settings: Settings;
}

/** The position as the server draws it: a picture for each shape of room, which CSS picks and fits. */
export function Still({ view, near, counter, settings }: Props) {
  return Object.entries(USUAL_ROOMS).map(([shape, room]) => {
    const geometry = geometryIn(room, near, settings);
    const cube = cubeIn(view, geometry);
    return (
      <svg
        key={shape}
        className={styles.still}
        viewBox={`0 0 ${geometry.width} ${geometry.height}`}
        data-shape={shape}
        aria-hidden
      >
        <Diagram geometry={geometry} board={view.board} numberedFor={counter} />
        {cube && (
          <Piece {...cube.position} size={geometry.checker * 0.92 * cube.scale}>
            <Cube value={cube.value} />
          </Piece>
        )}
        <Throw view={view} geometry={geometry} />
      </svg>
    );
  });
}

function Throw({ view, geometry }: { view: View; geometry: Geometry }) {
  const { x, y } = middleOf(geometry.half(view.turn));
  const size = geometry.checker * 0.98;
  const faces = view.dice && view.phase !== 'over' ? facesOf(view.dice) : [];
  return faces.map((value, index) => {
    const offset = (index - (faces.length - 1) / 2) * 1.2 * size;
    const position = geometry.upright ? { x, y: y + offset } : { x: x + offset, y };
    return (
      <Piece key={index} {...position} size={size}>
        <Die seat={throwerOf(view, value)} value={value} />
      </Piece>
    );
  });
}

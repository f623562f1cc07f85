import { notationOf, type Board, type Dice } from '@turnstone/backgammon';
import type { ReactNode } from 'react';
import { Diagram } from '../art/diagram';
import { DieIcon } from '../art/dice';
import { geometryOf } from '../art/geometry';
import styles from './figure.module.css';
import { playOf, READER, stateWith } from './positions';

const geometry = geometryOf(
  { width: 400, height: 310 },
  { near: READER, clockwise: false, upright: false },
);

interface Props {
  board: Board;
  /** The reader's throw, and its steps as `playOf` takes them. */
  turn?: [Dice, string];
  /** The caption, which says all that the picture shows. */
  children: ReactNode;
}

export function Figure({ board, turn, children }: Props) {
  const steps = turn && playOf(stateWith(board, turn[0]), turn[1]).steps;
  return (
    <figure className={styles.figure}>
      <svg viewBox={`0 0 ${geometry.width} ${geometry.height}`} aria-hidden>
        <Diagram geometry={geometry} board={board} move={steps && { seat: READER, steps }} />
      </svg>
      <figcaption>
        {steps && (
          <p className={styles.turn}>
            {turn[0].map((value, index) => (
              <DieIcon key={index} seat={READER} value={value} />
            ))}
            <span className="visually-hidden">{turn[0].join('-')}</span> <b>{notationOf(steps)}</b>
          </p>
        )}
        <p>{children}</p>
      </figcaption>
    </figure>
  );
}

import type { View } from '@turnstone/backgammon';
import { at } from '@turnstone/engine';
import { useTranslations } from 'next-intl';
import { Cube } from '../art/dice';
import { middleOf, type Geometry } from '../art/geometry';
import { PIECE } from '../art/piece';
import styles from './pieces.module.css';
import { flag, type Props } from './props';

const CUBE_EVENTS = ['doubled', 'took', 'dropped'];

/** It is away in the Crawford game, and in a match that can have no double. */
export function cubeIn({ cube, options, crawford, offer, turn }: View, geometry: Geometry) {
  if (!options.cube || options.length === 1 || crawford) return undefined;
  const isOffered = offer?.type === 'double';
  return {
    isOffered,
    value: isOffered ? 2 * cube.value : cube.value,
    holder: isOffered ? turn : cube.owner,
    position: isOffered ? middleOf(geometry.half(turn)) : geometry.cubeAt(cube.owner),
    scale: isOffered ? 1.6 : 1,
  };
}

export function DoublingCube({ view, names, pointedAt, geometry }: Props & { geometry: Geometry }) {
  const t = useTranslations('backgammon.cube');
  const cube = cubeIn(view, geometry);
  if (!cube) return null;

  const { isOffered, value, holder, position, scale } = cube;
  const label =
    holder === null
      ? t('centred', { value })
      : t(isOffered ? 'offered' : 'owned', { value, name: at(names, holder) });
  return (
    <div
      role="img"
      aria-label={label}
      className={styles.cube}
      style={{ transform: `translate(${position.x}px, ${position.y}px) scale(${scale})` }}
      data-pointed-at={flag(CUBE_EVENTS.includes(pointedAt?.type ?? ''))}
    >
      <svg viewBox={PIECE.viewBox} aria-hidden>
        <Cube value={value} />
      </svg>
    </div>
  );
}

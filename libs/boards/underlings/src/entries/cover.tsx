import { dragonOf } from '@turnstone/underlings';
import type { ReactNode } from 'react';
import { DragonArt, EggArt, ElementIcon, HandlerArt, NestArt, TowerArt } from '../art';

/** Each picture with its left edge, top edge and side on a 160 × 90 grid, from back to front. */
const scene: [picture: ReactNode, x: number, y: number, side: number][] = [
  [<TowerArt />, 4, 14, 50],
  [<DragonArt dragon={dragonOf('blood-wyvern')} />, 42, 2, 80],
  [<NestArt />, 112, 42, 44],
  [<EggArt dragon={dragonOf('undine-drake')} cracked />, 118, 42, 32],
  [<EggArt dragon={dragonOf('sunstone-whelp')} />, 34, 62, 24],
  [<HandlerArt seat={0} />, 12, 60, 25],
  [<ElementIcon color="yellow" />, 122, 12, 11],
  [<ElementIcon color="blue" />, 138, 20, 10],
  [<ElementIcon color="green" />, 128, 29, 8],
  [<ElementIcon color="purple" />, 102, 77, 9],
];

/** A picture of the game for the lobby. It says nothing, so it is hidden from screen readers. */
export default function Cover() {
  return (
    <div aria-hidden style={{ position: 'relative', width: '100%', aspectRatio: '16 / 9' }}>
      {scene.map(([picture, x, y, side], layer) => (
        <div
          key={layer}
          style={{
            position: 'absolute',
            display: 'grid',
            left: `${x / 1.6}%`,
            top: `${y / 0.9}%`,
            width: `${side / 1.6}%`,
          }}
        >
          {picture}
        </div>
      ))}
    </div>
  );
}

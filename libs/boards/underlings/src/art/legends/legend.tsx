import { gold } from '../palette';
import { burst, disc, Line, Put, Wash } from '../pen';
import { fourLegged } from './four-legged';
import type { Portrait } from './portrait';
import { serpents } from './serpents';
import { winged } from './winged';

export const legends: Record<string, Portrait> = { ...fourLegged, ...serpents, ...winged };

/** The gilded medallion tells a legendary dragon from a common one at any size. */
export function Legend({ portrait: { sky, coat, draw } }: { portrait: Portrait }) {
  return (
    <>
      <Put at={[60, 60]}>
        <path d={disc(0, 0, 56)} fill={gold} strokeWidth={2} />
        <Wash d={disc(0, 0, 53)} fill={sky} />
        <Wash d={burst(16, [52, 30])} fill="#ffffff2b" />
        <Line d={disc(0, 0, 53)} color="#a86c1e" width={0.8} />
      </Put>
      {draw(coat)}
    </>
  );
}

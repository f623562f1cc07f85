import type { Seat } from '@turnstone/engine';
import { opponentOf } from '../checkers';
import { awayOf, type State } from '../state';
import { cubefulWorth, deadWorth } from './cube-model';
import { Stakes, type NextGame, type Terms } from './stakes';

/** How a game between equals ends, as the network sees the opening: 28% of wins are gammons or more. */
const EVEN_GAME = Float64Array.of(0.006, 0.134, 0.36, 0.36, 0.134, 0.006);
const EFFICIENCY = 0.7;
/** What the leader gains after the Crawford game by dropping when the first throws go badly. */
const FREE_DROP = 0.025;

/** A table of the chances at each score, whose entries are worked out as they are asked for. */
function tableOf(chanceAt: NextGame): NextGame {
  const known = new Map<number, number>();
  return (mine, theirs) => {
    if (mine <= 0 || theirs <= 0) return mine <= 0 ? 1 : 0;
    if (mine === theirs) return 0.5;
    const [ahead, behind] = mine < theirs ? [mine, theirs] : [theirs, mine];
    const key = ahead * 100 + behind;
    const trailer = known.get(key) ?? chanceAt(behind, ahead);
    known.set(key, trailer);
    return mine > theirs ? trailer : 1 - trailer;
  };
}

const withoutCube: NextGame = tableOf((...away) =>
  deadWorth(EVEN_GAME, new Stakes({ away, cube: 1, access: 'nobody' }, withoutCube)),
);

/** The trailer doubles at once. A point is nothing to the leader while the trailer needs an even number. */
const afterCrawford: NextGame = tableOf((...away) => {
  const doubled = new Stakes({ away, cube: 2, access: 'nobody' }, afterCrawford);
  return deadWorth(EVEN_GAME, doubled) * (away[0] % 2 === 0 ? 1 - FREE_DROP : 1);
});

/** The match equity table. If a side needs one point, the game is the Crawford game. */
export const beforeCrawford: NextGame = tableOf((...away) =>
  away[1] === 1
    ? deadWorth(EVEN_GAME, new Stakes({ away, cube: 1, access: 'nobody' }, afterCrawford))
    : cubefulWorth(
        EVEN_GAME,
        new Stakes({ away, cube: 1, access: 'both' }, beforeCrawford),
        EFFICIENCY,
      ),
);

export function stakesOf(state: State, seat: Seat): Stakes {
  const { options, crawford, cube } = state;
  const away = [awayOf(state, seat), awayOf(state, opponentOf(seat))] as const;
  const owner: Terms['access'] = cube.owner === seat ? 'mine' : 'theirs';
  const access = cube.owner === null ? 'both' : owner;
  const table = away.includes(1) ? afterCrawford : beforeCrawford;
  return new Stakes(
    { away, cube: cube.value, access: crawford || !options.cube ? 'nobody' : access },
    options.cube ? table : withoutCube,
  );
}

import { ENDS } from './chances';

/** What a game is played for, as the side that is about to throw sees it. */
export interface Terms {
  /** The points that this side still needs, and those that the other does. */
  away: readonly [mine: number, theirs: number];
  cube: number;
  /** Who may turn the cube. Nobody may in the Crawford game, or in a match without one. */
  access: 'both' | 'mine' | 'theirs' | 'nobody';
}

/** This side's chance of the match as the next game begins. The points needed may be 0 or less. */
export type NextGame = (mine: number, theirs: number) => number;

const OTHER_SIDE = { both: 'both', mine: 'theirs', theirs: 'mine', nobody: 'nobody' } as const;

/** The terms, with what each end of the game would be worth in chances of the match. */
export class Stakes {
  /** In the order of `ENDS`. */
  readonly ends: Float64Array;
  /** After a plain win, as when the other side drops a double, and after a plain loss. */
  readonly win: number;
  readonly loss: number;
  readonly mayDouble: boolean;
  readonly mayBeDoubled: boolean;
  private otherSide?: Stakes;
  private afterDouble?: Stakes;

  constructor(
    private readonly terms: Terms,
    private readonly nextGame: NextGame,
  ) {
    const { away, cube, access } = terms;
    const [mine, theirs] = away;
    const after = (points: number) =>
      nextGame(mine - Math.max(points, 0) * cube, theirs + Math.min(points, 0) * cube);
    this.ends = Float64Array.from(ENDS, after);
    this.win = after(1);
    this.loss = after(-1);
    this.mayDouble = cube < mine && (access === 'both' || access === 'mine');
    this.mayBeDoubled = cube < theirs && (access === 'both' || access === 'theirs');
  }

  /** One point of equity, in chances of the match. */
  get point(): number {
    return (this.win - this.loss) / 2;
  }

  /** As the other side sees them. */
  get turned(): Stakes {
    const { away, cube, access } = this.terms;
    return (this.otherSide ??= new Stakes(
      { away: [away[1], away[0]], cube, access: OTHER_SIDE[access] },
      this.nextGame,
    ));
  }

  /** Once the other side has taken a double. */
  get doubled(): Stakes {
    const { away, cube } = this.terms;
    return (this.afterDouble ??= new Stakes(
      { away, cube: 2 * cube, access: 'theirs' },
      this.nextGame,
    ));
  }

  /** Once this side has taken one. */
  get taken(): Stakes {
    return this.turned.doubled.turned;
  }
}

import { at, type Sides, type Typed } from '@turnstone/engine';
import type { Simulated } from '@turnstone/testkit';

/** What the games of one style were like. */
export interface Averages {
  games: number;
  decisionsPerGame: number;
  /** For each side, the games that it won outright. */
  wins: number[];
  /** Games in which sides tied for the win. */
  draws: number;
  /** Games that had no winner. */
  everybodyLost: number;
  /** The mean, over the games that had a winner. */
  winningScore: number | null;
  /** By type. An event with a private and a public form counts twice. */
  eventsPerGame: Record<string, number>;
}

export class Tally {
  games = 0;
  decisions = 0;
  private everybodyLost = 0;
  private draws = 0;
  private won = 0;
  private readonly wins: number[];
  private winningScores = 0;
  private readonly events = new Map<string, { count: number }>();

  constructor(private readonly sides: Sides) {
    this.wins = sides.map(() => 0);
  }

  readonly hear = ({ type }: Typed): void => {
    const counter = this.events.get(type);
    if (counter) counter.count++;
    else this.events.set(type, { count: 1 });
  };

  add(game: Simulated): void {
    this.games++;
    this.decisions += game.decisions;
    if ('failure' in game) return;
    if (game.outcome.kind === 'everybody-lost') {
      this.everybodyLost++;
      return;
    }
    const { standings } = game.outcome;
    const bySide = this.sides.map((side) => at(standings, at(side, 0)));
    const winner = bySide.findIndex(({ rank }) => rank === 1);
    this.won++;
    this.winningScores += at(bySide, winner).score;
    if (bySide.filter(({ rank }) => rank === 1).length > 1) this.draws++;
    else this.wins[winner] = at(this.wins, winner) + 1;
  }

  averages(): Averages {
    const types = [...this.events].sort(([one], [other]) => one.localeCompare(other, 'en'));
    return {
      games: this.games,
      decisionsPerGame: mean(this.decisions, this.games),
      wins: [...this.wins],
      draws: this.draws,
      everybodyLost: this.everybodyLost,
      winningScore: this.won > 0 ? mean(this.winningScores, this.won) : null,
      eventsPerGame: Object.fromEntries(
        types.map(([type, { count }]) => [type, mean(count, this.games)]),
      ),
    };
  }
}

function mean(sum: number, count: number): number {
  return Number((sum / count).toPrecision(4));
}

import type { Typed } from '@turnstone/engine';
import type { Simulated } from '@turnstone/testkit';

/** What the games of one style were like. */
export interface Averages {
  games: number;
  decisionsPerGame: number;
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
  private won = 0;
  private winningScores = 0;
  private readonly events = new Map<string, { count: number }>();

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
    } else {
      this.won++;
      this.winningScores += game.outcome.standings.find(({ rank }) => rank === 1)?.score ?? 0;
    }
  }

  averages(): Averages {
    const types = [...this.events].sort(([one], [other]) => one.localeCompare(other, 'en'));
    return {
      games: this.games,
      decisionsPerGame: mean(this.decisions, this.games),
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

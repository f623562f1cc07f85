import { at, range, type Game, type Options, type Seat } from '@turnstone/engine';
import { countVisits, type Visited } from '@turnstone/testkit';
import { mean, sum } from '../statistics';

export interface VisitsSummary {
  games: number;
  /** By all players together. */
  visitsPerGame: { without: number; with: number };
  /** The visits with orders, in percent of those without. */
  percent: number;
  /** A player's mean. `alone` is for one who gives orders while their rivals don't. */
  score: { without: number; with: number; alone: number };
}

/** Plays each seed three times: with no orders, with everybody's, and with those of one seat. */
export class VisitCount {
  private readonly without: Visited[] = [];
  private readonly with: Visited[] = [];
  private readonly alone: number[] = [];

  constructor(
    private readonly game: Game,
    private readonly players: number,
    private readonly options?: Options,
  ) {}

  play(seed: number): void {
    const playWith = (ordering: Seat[]) =>
      countVisits(this.game, this.players, seed, ordering, this.options);
    const seat = seed % this.players;
    this.without.push(playWith([]));
    this.with.push(playWith(range(this.players)));
    this.alone.push(at(scoresOf(playWith([seat])), seat));
  }

  summary(): VisitsSummary {
    const visits = { without: visitsPerGame(this.without), with: visitsPerGame(this.with) };
    return {
      games: this.without.length,
      visitsPerGame: { without: rounded(visits.without), with: rounded(visits.with) },
      percent: rounded((100 * visits.with) / visits.without),
      score: {
        without: rounded(mean(this.without.flatMap(scoresOf))),
        with: rounded(mean(this.with.flatMap(scoresOf))),
        alone: rounded(mean(this.alone)),
      },
    };
  }
}

/** A game that everybody lost scores nothing. */
function scoresOf({ visits, outcome }: Visited): number[] {
  return visits.map((_, seat) =>
    outcome.kind === 'ranked' ? at(outcome.standings, seat).score : 0,
  );
}

function visitsPerGame(games: Visited[]): number {
  return mean(games.map(({ visits }) => sum(visits)));
}

const rounded = (number: number) => Number(number.toFixed(1));

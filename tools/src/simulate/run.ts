import { range } from '@turnstone/engine';
import { simulateGame, type Style } from '@turnstone/testkit';
import { createHash } from 'node:crypto';
import type { Options } from './options';
import { Tally, type Averages } from './tally';

export interface Failure {
  seed: number;
  style: Style;
  /** How many decisions had been made. */
  decisions: number;
  reason: string;
}

export interface Summary {
  games: number;
  finished: number;
  failures: number;
  decisions: number;
  /** A hash of every game's final state. */
  digest: string;
  styles: Partial<Record<Style, Averages>>;
}

/** A series of games, each of which depends only on its own seed. */
export class Run {
  failures = 0;
  private games = 0;
  private readonly tallies = { random: new Tally(), purposeful: new Tally() };
  private readonly digest = createHash('sha256');

  constructor(private readonly options: Options) {}

  playNext(): Failure | undefined {
    const { game, players, purposeful } = this.options;
    const style = styleOf(this.games, purposeful);
    const seed = this.options.seed + this.games++;
    const tally = this.tallies[style];

    const played = simulateGame(game, { seed, seats: range(players).map(() => style) }, tally.hear);
    tally.add(played);
    // A failure's text holds file paths, which differ between machines.
    this.digest.update(JSON.stringify('failure' in played ? played.decisions : played));
    if (!('failure' in played)) return undefined;
    this.failures++;
    return { seed, style, decisions: played.decisions, reason: played.failure };
  }

  summary(): Summary {
    const { games, failures, tallies } = this;
    const used = Object.entries(tallies).filter(([, tally]) => tally.games > 0);
    return {
      games,
      finished: games - failures,
      failures,
      decisions: tallies.random.decisions + tallies.purposeful.decisions,
      digest: this.digest.copy().digest('hex'),
      styles: Object.fromEntries(used.map(([style, tally]) => [style, tally.averages()])),
    };
  }
}

/** Spreads the purposeful games evenly among the others. */
function styleOf(index: number, percent: number): Style {
  return (index * percent) % 100 < percent ? 'purposeful' : 'random';
}

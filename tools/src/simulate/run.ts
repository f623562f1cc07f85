import { range, sidesOf, type Best, type Options, type Sides } from '@turnstone/engine';
import { simulateGame, type Style } from '@turnstone/testkit';
import { createHash } from 'node:crypto';
import type { Settings } from './settings';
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
  options: Options;
  sides: Sides;
  best: Best;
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
  private readonly sides: Sides;
  private readonly tallies: Record<Style, Tally>;
  private readonly digest = createHash('sha256');

  constructor(private readonly settings: Settings) {
    this.sides = sidesOf(settings.game, settings.players, settings.options);
    this.tallies = { random: new Tally(this.sides), purposeful: new Tally(this.sides) };
  }

  playNext(): Failure | undefined {
    const { game, players, options, purposeful } = this.settings;
    const style = styleOf(this.games, purposeful);
    const seed = this.settings.seed + this.games++;
    const tally = this.tallies[style];

    const seats = range(players).map(() => style);
    const played = simulateGame(game, { seed, seats, options }, tally.hear);
    tally.add(played);
    // A failure's text holds file paths, which differ between machines.
    this.digest.update(JSON.stringify('failure' in played ? played.decisions : played));
    if (!('failure' in played)) return undefined;
    this.failures++;
    return { seed, style, decisions: played.decisions, reason: played.failure };
  }

  summary(): Summary {
    const { games, failures, sides, tallies } = this;
    const used = Object.entries(tallies).filter(([, tally]) => tally.games > 0);
    return {
      games,
      options: this.settings.options,
      sides,
      best: this.settings.game.best ?? 'highest',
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

import { Inject, Injectable, Logger } from '@nestjs/common';
import type { Level } from '@turnstone/bots';
import { mostAppealing, seededRandom, type Typed } from '@turnstone/engine';
import { Chance } from '@turnstone/records';
import { SETTINGS, type Settings } from '../settings';
import type { StartedTable } from '../tables/table';
import type { Finding, Skill, Task } from './tasks';
import { Workers } from './workers';

/** Beyond the time that a task is given, its wait in the queue included. */
const PATIENCE_MS = 10_000;
const LEISURE_PATIENCE_MS = 50_000;
/** A review lets this many rounds of moves go first, and then takes one short turn itself. */
const MOST_GIVING_WAY = 5;

/** Shares the workers out: moves and hints first, and reviews when there is nothing else to do. */
@Injectable()
export class Thinkers {
  private readonly logger = new Logger('Bots');
  private readonly awaited = new Set<Promise<unknown>>();

  constructor(
    private readonly workers: Workers,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** How many moves and hints are being thought about, or wait to be. */
  get queue(): number {
    return this.awaited.size;
  }

  /** It fails only if the rules do. `share` is of the usual time for a decision. */
  async choose(table: StartedTable, seat: number, level: Level, share = 1): Promise<Typed> {
    const { game, position, secret, seq } = table;
    const view = game.view(position.state, seat);
    // A stream of its own, so that a bot's whims repeat with the table but say nothing of its deal.
    const seed = new Chance(`bots ${secret}`, seq).below(2 ** 32);
    // However long the queue grows, it is worked off in about the time of one decision.
    const crowding = Math.max(1, (this.queue + 1) / this.workers.threads);
    const milliseconds = Math.max(1, (this.settings.BOT_THINK_MS * share) / crowding);

    const asked = { view, seat, level };
    const choice = this.run(
      { skill: 'choose', game: game.id, asked, seed, effort: { milliseconds } },
      PATIENCE_MS + Math.ceil(milliseconds),
    );
    this.awaited.add(choice);
    try {
      return await choice;
    } catch (error) {
      this.logger.warn(`A worker failed, so a bot moves at a glance: ${String(error)}`);
      const random = seededRandom(seed);
      return mostAppealing(game, game.imagine(view, random), seat, random);
    } finally {
      this.awaited.delete(choice);
    }
  }

  async atLeisure<Name extends Skill>(task: Task<Name>): Promise<Finding<Name>> {
    for (let round = 0; round < MOST_GIVING_WAY && this.queue > 0; round++) {
      await Promise.allSettled(this.awaited);
    }
    return this.run(task, LEISURE_PATIENCE_MS);
  }

  private run<Name extends Skill>(task: Task<Name>, patienceMs: number): Promise<Finding<Name>> {
    return this.workers.run(task, patienceMs) as Promise<Finding<Name>>;
  }
}

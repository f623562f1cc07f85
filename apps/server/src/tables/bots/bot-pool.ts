import { Inject, Injectable, Logger } from '@nestjs/common';
import type { Level } from '@turnstone/bots';
import { mostAppealing, seededRandom, type Typed } from '@turnstone/engine';
import { Chance } from '@turnstone/records';
import { stateOf, type StartedTable } from '@turnstone/table';
import AsyncLock from 'async-lock';
import { setImmediate } from 'node:timers/promises';
import { SETTINGS, type Settings } from '../../platform/settings';
import type { Finding, Skill, Task } from './tasks';
import { Workers } from './workers';

/** How far a task may overrun its time before its thread is replaced. */
const PATIENCE_MS = 10_000;
const LEISURE_PATIENCE_MS = 50_000;
/** Background work lets this many rounds of moves go first, and then runs one short task. */
const MOST_GIVING_WAY = 5;
/** The share of the usual thinking time that bots get when no person plays against them. */
const UNATTENDED_SHARE = 0.1;
/** The lane of all such bots. Every other lane is a host's. */
const UNATTENDED = 'unattended';

/**
 * Shares the workers out. People's opponents and hints come first, with a turn for each table's host.
 * Reviews, and games with no person in them, get what is left.
 */
@Injectable()
export class BotPool {
  private readonly logger = new Logger('Bots');
  /** The choices that people wait for, one for each lane. */
  private readonly awaited = new Set<Promise<unknown>>();
  private readonly lanes = new AsyncLock({ maxPending: Infinity });
  private readonly backlogs = new Map<string, number>();

  constructor(
    private readonly workers: Workers,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** How many moves and hints are being thought about, or wait to be. */
  get queue(): number {
    return [...this.backlogs.values()].reduce((sum, backlog) => sum + backlog, 0);
  }

  /** `share` is of the usual time for a decision. It fails only if the rules do. */
  choose(table: StartedTable, seat: number, level: Level, share = 1): Promise<Typed> {
    return this.inLane(table.hostId ?? table.id, (backlog) => {
      // However long the queue grows, it is worked off in about the time of one decision.
      const crowding = backlog * Math.max(1, (this.awaited.size + 1) / this.workers.threads);
      const choice = this.think(table, seat, level, share / crowding);
      this.awaited.add(choice);
      return choice.finally(() => this.awaited.delete(choice));
    });
  }

  /** Like `choose`, for a bot that no person plays against. */
  chooseAtLeisure(table: StartedTable, seat: number, level: Level): Promise<Typed> {
    return this.inLane(UNATTENDED, async (backlog) => {
      await this.giveWay();
      return this.think(table, seat, level, UNATTENDED_SHARE / backlog);
    });
  }

  async atLeisure<Name extends Skill>(task: Task<Name>): Promise<Finding<Name>> {
    await this.giveWay();
    return this.run(task, LEISURE_PATIENCE_MS);
  }

  /** `work` is told how many choices its lane holds, its own included. */
  private async inLane(lane: string, work: (backlog: number) => Promise<Typed>): Promise<Typed> {
    const backlog = () => this.backlogs.get(lane) ?? 0;
    this.backlogs.set(lane, backlog() + 1);
    return this.lanes.acquire(lane, () =>
      work(backlog()).finally(() =>
        backlog() > 1 ? this.backlogs.set(lane, backlog() - 1) : this.backlogs.delete(lane),
      ),
    );
  }

  private async giveWay(): Promise<void> {
    for (let round = 0; round < MOST_GIVING_WAY && this.awaited.size > 0; round++) {
      await Promise.allSettled(this.awaited);
      // Lets the next in each lane come forward.
      await setImmediate();
    }
  }

  /** `share` is of the usual time for a decision. */
  private async think(
    table: StartedTable,
    seat: number,
    level: Level,
    share: number,
  ): Promise<Typed> {
    const { game, sides, secret, seq } = table;
    const view = game.view(stateOf(table), seat);
    // A seed of its own, so that a bot's random choices are repeatable but reveal nothing of the deal.
    const seed = new Chance(`bots ${secret}`, seq).below(2 ** 32);
    const milliseconds = Math.max(1, this.settings.BOT_THINK_MS * share);
    try {
      return await this.run(
        {
          skill: 'choose',
          game: game.id,
          asked: { view, seat, sides, level },
          seed,
          effort: { milliseconds },
        },
        PATIENCE_MS + Math.ceil(milliseconds),
      );
    } catch (error) {
      this.logger.warn(`A worker failed, so a bot moves at a glance: ${String(error)}`);
      const random = seededRandom(seed);
      return mostAppealing(game, game.imagine(view, random), seat, random);
    }
  }

  private run<Name extends Skill>(task: Task<Name>, patienceMs: number): Promise<Finding<Name>> {
    return this.workers.run(task, patienceMs) as Promise<Finding<Name>>;
  }
}

import { Inject, Injectable } from '@nestjs/common';
import { conflict, Refused } from '@turnstone/contracts';
import { at, type Typed } from '@turnstone/engine';
import {
  abandon,
  botMove,
  callTime,
  isAttended,
  nextScheduledStep,
  orderedMove,
  refreshedInstructions,
  thinkingShare,
  type StartedTable,
  type StoredTable,
} from '@turnstone/table';
import { SETTINGS, type Settings } from '../../platform/settings';
import { BotPool } from '../bots/bot-pool';
import { Referee } from '../play/referee';
import { TableStore } from '../storage/table-store';

const nothingDue = () => conflict('stale-decision', 'nothing is due');

/** The steps that the server takes by itself: bots' and orders' moves, calling time, and giving up on a game. */
@Injectable()
export class ScheduledSteps {
  /** By the state that a bot faces. Steps that leave it as it is don't make the bot start again. */
  private readonly choices = new WeakMap<object, { seat: number; action: Promise<Typed> }>();

  constructor(
    private readonly referee: Referee,
    private readonly tables: TableStore,
    private readonly bots: BotPool,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** A bot thinks during its pause, and outside the table's turn, so that nobody waits for it. */
  thinkAhead(table: StartedTable, seat: number): Promise<unknown> {
    const { state } = table.position;
    let choice = this.choices.get(state);
    if (choice?.seat !== seat) {
      const holder = at(table.seats, seat);
      const level = holder.kind === 'bot' ? holder.level : 'normal';
      const action = isAttended(table)
        ? this.bots.choose(table, seat, level, thinkingShare(table))
        : this.bots.chooseAtLeisure(table, seat, level);
      choice = { seat, action };
      this.choices.set(state, choice);
    }
    // A fault comes to light when the move is due, where it pauses the table.
    return Promise.allSettled([choice.action]);
  }

  /** Does what is due at a table. If someone else was quicker, the referee refuses. */
  async attend(tableId: string, leastSeq?: number): Promise<void> {
    const known = await this.tables.recall(tableId, leastSeq);
    const expected = known.position && nextScheduledStep(known, this.settings.BOT_PAUSE_MS);
    if (known.position && expected?.type === 'bot-move')
      await this.thinkAhead(known, expected.seat);

    await this.referee.submit(tableId, async (table, now) => {
      const step = nextScheduledStep(table, this.settings.BOT_PAUSE_MS);
      if (!step || step.at > now) throw nothingDue();
      switch (step.type) {
        case 'bot-move':
          return botMove(table, step.seat, await this.takeChoice(known, table, step.seat), now);
        case 'order': {
          const change = orderedMove(table, step.seat, now);
          if (!change) throw nothingDue();
          return change;
        }
        case 'call-time':
          return callTime(table, step.seat, now);
        case 'abandon':
          return abandon(table);
      }
    });
  }

  /** For a table whose stored time has come. If nothing is due, as after days away, that time is put right. */
  async attendOrReschedule(tableId: string, seq: number): Promise<void> {
    try {
      await this.attend(tableId, seq);
    } catch (error) {
      const isEarly = error instanceof Refused && error.problem.code === 'stale-decision';
      if (!isEarly || (await this.tables.recall(tableId, seq)).seq > seq) throw error;
      await this.referee.revise(tableId, refreshedInstructions);
    }
  }

  /** If the game has moved on during the thinking, that step has scheduled the next. */
  private takeChoice(known: StoredTable, table: StartedTable, seat: number) {
    const { state } = table.position;
    const choice = this.choices.get(state);
    if (state !== known.position?.state || choice?.seat !== seat) throw nothingDue();
    this.choices.delete(state);
    return choice.action;
  }
}

import { Inject, Injectable } from '@nestjs/common';
import { at, type Typed } from '@turnstone/engine';
import { Thinkers } from '../bots/thinkers';
import { conflict, Refused } from '../problems/refused';
import { SETTINGS, type Settings } from '../settings';
import { Referee } from '../tables/referee';
import { withoutUndo } from '../tables/rulings/course';
import { isAttended, nextDuty } from '../tables/rulings/duties';
import { abandon, claimWin, standIn } from '../tables/rulings/leaving';
import { move } from '../tables/rulings/moves';
import { TableStore } from '../tables/storage/table-store';
import type { Change, StartedTable, Table } from '../tables/table';

const nothingDue = () => conflict('stale-decision', 'nothing is due');

/** The steps that the server takes by itself: bots' moves, calling time, and giving up on a game. */
@Injectable()
export class DutiesService {
  /** By the state that a bot faces. Steps that leave it as it is don't make the bot start again. */
  private readonly choices = new WeakMap<object, { seat: number; action: Promise<Typed> }>();

  constructor(
    private readonly referee: Referee,
    private readonly tables: TableStore,
    private readonly thinkers: Thinkers,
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
        ? this.thinkers.choose(table, seat, level)
        : this.thinkers.chooseAtLeisure(table, seat, level);
      choice = { seat, action };
      this.choices.set(state, choice);
    }
    // A fault comes to light when the move is due, where it pauses the table.
    return Promise.allSettled([choice.action]);
  }

  /** Does what is due at a table. If someone else was quicker, the referee refuses. */
  async attend(tableId: string, leastSeq?: number): Promise<void> {
    const known = await this.tables.recall(tableId, leastSeq);
    const expected = known.position && nextDuty(known, this.settings.BOT_PAUSE_MS);
    if (known.position && expected?.type === 'bot-move')
      await this.thinkAhead(known, expected.seat);

    await this.referee.submit(tableId, async (table, now) => {
      const duty = nextDuty(table, this.settings.BOT_PAUSE_MS);
      if (!duty || duty.at > now) throw nothingDue();
      switch (duty.type) {
        case 'bot-move':
          return botMove(table, duty.seat, await this.takeChoice(known, table, duty.seat), now);
        case 'call-time':
          return callTime(table, duty.seat, now);
        case 'abandon':
          return abandon(table);
      }
    });
  }

  /** If the game has moved on during the thinking, that step has set an alarm of its own. */
  private takeChoice(known: Table, table: StartedTable, seat: number) {
    const { state } = table.position;
    const choice = this.choices.get(state);
    if (state !== known.position?.state || choice?.seat !== seat) throw nothingDue();
    this.choices.delete(state);
    return choice.action;
  }
}

function botMove(table: StartedTable, seat: number, action: Typed, now: number): Change {
  try {
    const change = move(table, seat, action, now);
    const isOwnSeat = at(table.seats, seat).kind === 'bot';
    const deed = isOwnSeat ? change.deed : { ...change.deed, byStandIn: true as const };
    return { ...change, deed, position: withoutUndo(change.position) };
  } catch (error) {
    // The rules offered this action, so refusing it is their fault, and pauses the table.
    throw error instanceof Refused
      ? new Error('An offered action was refused', { cause: error })
      : error;
  }
}

/** Only a true bot claims a win. One that stands in for a person lets the game go on. */
function callTime(table: StartedTable, seat: number, now: number): Change {
  const againstBot = table.seats.length === 2 && table.seats.some(({ kind }) => kind === 'bot');
  return (againstBot ? claimWin : standIn)(table, { seat, why: 'time' }, now);
}

import { Inject, Injectable } from '@nestjs/common';
import { easyBot } from '@turnstone/bots';
import { seededRandom } from '@turnstone/engine';
import { conflict, Refused } from '../problems/refused';
import { SETTINGS, type Settings } from '../settings';
import { Chance } from '../tables/chance';
import { Referee } from '../tables/referee';
import { withoutUndo } from '../tables/rulings/course';
import { nextDuty } from '../tables/rulings/duties';
import { abandon, claimWin, standIn } from '../tables/rulings/leaving';
import { move } from '../tables/rulings/moves';
import type { Change, StartedTable } from '../tables/table';

/** The steps that the server takes by itself: bots' moves, calling time, and giving up on a game. */
@Injectable()
export class DutiesService {
  constructor(
    private readonly referee: Referee,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  /** Does what is due at a table. If someone else was quicker, the referee refuses. */
  async attend(tableId: string): Promise<void> {
    await this.referee.submit(tableId, (table, now) => {
      const duty = nextDuty(table, this.settings.BOT_PAUSE_MS);
      if (!duty || duty.at > now) throw conflict('stale-decision', 'nothing is due');
      switch (duty.type) {
        case 'bot-move':
          return botMove(table, duty.seat, now);
        case 'call-time':
          return callTime(table, duty.seat, now);
        case 'abandon':
          return abandon(table);
      }
    });
  }
}

function botMove(table: StartedTable, seat: number, now: number): Change {
  const { game, position } = table;
  // A stream of its own, so that a bot's whims repeat with the table but say nothing of its deal.
  const random = seededRandom(new Chance(`bots ${table.secret}`, table.seq).below(2 ** 32));
  const action = easyBot(game, game.view(position.state, seat), seat, random);
  try {
    const change = move(table, seat, action, now);
    return { ...change, position: withoutUndo(change.position) };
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

import { Injectable } from '@nestjs/common';
import {
  conflict,
  limits,
  notSeated,
  overdue,
  partnersOf,
  seatsOf,
  type CommandOptions,
  type CommandType,
  type Confirmation,
  type Link,
  type Move,
  type Table,
} from '@turnstone/contracts';
import {
  abort,
  actingSeat,
  claimWin,
  declineEnd,
  likelySeat,
  move,
  movedByHand,
  offerEnd,
  playingOn,
  resign,
  resume,
  seatDeciding,
  standIn,
  takeBack,
  timed,
  toActAt,
  undo,
  undoTarget,
  type Change,
  type Command,
  type Laggard,
  type StartedTable,
} from '@turnstone/table';
import { logFailure } from '../../platform/errors';
import { SiteTime } from '../../platform/site-time';
import { StepReader } from '../storage/step-reader';
import { TableStore } from '../storage/table-store';
import { PresenceService } from '../watching/presence.service';
import { Referee, type Ruling } from './referee';

/** These could be sent for ever, with the game no nearer its end. */
const REPEATABLE: CommandType[] = ['undo', 'offer-end', 'decline-end'];

const ENDINGS: CommandType[] = ['resign', 'offer-end'];

interface Sent {
  seat: number;
  playerId: string;
  heardAt: number;
  agrees: boolean;
}

/** What players do at a running table, by socket or by HTTP. */
@Injectable()
export class PlayService {
  constructor(
    private readonly referee: Referee,
    private readonly tables: TableStore,
    private readonly steps: StepReader,
    private readonly presence: PresenceService,
    private readonly time: SiteTime,
  ) {}

  move(tableId: string, playerId: string, sent: Move, link: Link): Promise<Confirmation> {
    return this.submit(tableId, { playerId, commandId: sent.commandId }, (table, now) => {
      const seat = actingSeat(table, playerId, seatDeciding(table, sent.decisionId));
      const change = move(table, seat, sent.action, now, link);
      return { ...change, position: movedByHand(table, playingOn(change.position, seat), seat) };
    });
  }

  command(
    tableId: string,
    playerId: string,
    type: CommandType,
    { commandId, seat: named, agrees = false }: CommandOptions,
    heardAt = this.time.now(),
  ): Promise<Confirmation> {
    return this.submit(tableId, { playerId, commandId }, (table, now) => {
      const seat = actingSeat(table, playerId, named ?? likelySeat(type, table, playerId));
      return this.rule(type, table, { seat, playerId, heardAt, agrees }, now);
    });
  }

  /** A bot that stood in only because the player was away leaves when they are back. */
  welcomeBack(seen: Table, playerId: string): void {
    for (const seat of seatsOf(seen, playerId)) {
      if (seen.course?.seats[seat]?.standIn !== 'absence') continue;
      this.command(seen.id, playerId, 'take-back', { seat }).catch(logFailure);
    }
  }

  /** Refuses anyone who has no seat here. */
  async submit(tableId: string, command: Command, ruling: Ruling): Promise<Confirmation> {
    const ifSeated: Ruling = (table, now) => {
      if (seatsOf(table, command.playerId).length === 0) {
        throw notSeated();
      }
      this.presence.notice(table, command.playerId);
      return ruling(table, now);
    };
    return { seq: await this.referee.submit(tableId, ifSeated, command) };
  }

  private async rule(
    type: CommandType,
    table: StartedTable,
    { seat, playerId, heardAt, agrees }: Sent,
    now: number,
  ): Promise<Change> {
    if (REPEATABLE.includes(type) && table.seq >= limits.repeatableUntilStep) {
      throw conflict('too-many-steps', 'this game has too many steps for more undos and offers');
    }
    // With nothing dealt there is no game to lose, and no step for an offer to follow.
    if (table.seq === 0 && ENDINGS.includes(type)) return abort(table, seat, now);
    switch (type) {
      case 'undo': {
        const target = undoTarget(table, seat);
        const { position } = await this.steps.positionAt(table.id, table.game, target);
        return undo(table, seat, position, { now, heardAt });
      }
      case 'resign':
        return resign(table, seat, now);
      case 'abort':
        return abort(table, seat, now);
      case 'offer-end':
        return offerEnd(table, seat, { playerId, onlyToAgree: agrees }, now);
      case 'decline-end':
        return declineEnd(table, seat);
      case 'stand-in':
        return standIn(table, await this.laggard(table, seat, heardAt), now);
      case 'claim-win':
        return claimWin(table, await this.laggard(table, seat, heardAt), now, seat);
      case 'take-back':
        return takeBack(table, seat, now);
      case 'resume':
        return resume(table, seat, await this.tables.branchOf(table), now);
    }
  }

  /** Somebody else, who was holding the game up when the claim was heard. A rival comes first. */
  private async laggard(table: StartedTable, claimant: number, heardAt: number): Promise<Laggard> {
    const { goneSince } = await this.presence.presenceAt(table);
    const partners = partnersOf(table.sides, claimant);
    const rivalsFirst = toActAt(table).sort(
      (one, other) => Number(partners.includes(one)) - Number(partners.includes(other)),
    );
    for (const seat of rivalsFirst) {
      const why = overdue(timed(table), seat, goneSince[seat] ?? null, heardAt);
      if (why && seat !== claimant) return { seat, why };
    }
    throw conflict('nobody-overdue', 'nobody is away or out of time');
  }
}

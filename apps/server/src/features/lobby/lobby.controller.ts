import { Controller } from '@nestjs/common';
import type {
  Joining,
  NewBots,
  NewTable,
  OwnTables,
  SeatSwap,
  TableList,
  TableListQuery,
  TableRef,
  User,
  WithCut,
} from '@turnstone/contracts';
import { Player, PlayerId } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { SiteTime } from '../../platform/site-time';
import { ListingService, OpeningService, SeatingService } from '../../tables';
import { RematchService } from './rematch.service';

@Controller()
export class LobbyController {
  constructor(
    private readonly listing: ListingService,
    private readonly opening: OpeningService,
    private readonly seating: SeatingService,
    private readonly rematches: RematchService,
    private readonly time: SiteTime,
  ) {}

  @Route('GET /api/tables')
  listed(@Input() { after }: TableListQuery): Promise<TableList> {
    return this.listing.listed(after);
  }

  @Route('GET /api/me/tables')
  async mine(@PlayerId() playerId: string): Promise<OwnTables> {
    return { tables: await this.listing.of(playerId), now: this.time.now() };
  }

  @Route('POST /api/me/commitment')
  async commit(@PlayerId() playerId: string): Promise<{ commitment: string }> {
    return { commitment: await this.opening.nextCommitment(playerId) };
  }

  @Route('POST /api/tables')
  async create(@Input() table: NewTable, @Player() host: User): Promise<TableRef> {
    return { id: await this.opening.create(host, table) };
  }

  @Route('DELETE /api/tables/:id')
  close(@Input() { id }: TableRef, @PlayerId() playerId: string): Promise<void> {
    return this.seating.close(id, playerId);
  }

  @Route('POST /api/tables/:id/join')
  async join(
    @Input() { id, ...joining }: TableRef & Joining,
    @Player() user: User,
  ): Promise<TableRef> {
    await this.seating.join(id, user, joining);
    return { id };
  }

  @Route('GET /api/tables/:id/again')
  async rematch(@Input() { id }: TableRef, @PlayerId() playerId: string): Promise<TableRef> {
    return { id: await this.rematches.rematchFor(id, playerId) };
  }

  @Route('POST /api/tables/:id/again')
  async playAgain(
    @Input() { id, cut }: TableRef & WithCut,
    @Player() user: User,
  ): Promise<TableRef> {
    return { id: await this.rematches.playAgain(id, user, cut) };
  }

  @Route('POST /api/tables/:id/leave')
  async leave(@Input() { id }: TableRef, @PlayerId() playerId: string): Promise<TableRef> {
    await this.seating.leave(id, playerId);
    return { id };
  }

  @Route('POST /api/tables/:id/bots')
  async seatBots(
    @Input() { id, ...bots }: TableRef & NewBots,
    @PlayerId() playerId: string,
  ): Promise<TableRef> {
    await this.seating.seatBots(id, playerId, bots);
    return { id };
  }

  @Route('DELETE /api/tables/:id/seats/:seat')
  openSeat(
    @Input() { id, seat }: TableRef & { seat: number },
    @PlayerId() playerId: string,
  ): Promise<void> {
    return this.seating.openSeat(id, playerId, seat);
  }

  @Route('POST /api/tables/:id/swap')
  async swap(
    @Input() { id, ...swap }: TableRef & SeatSwap,
    @PlayerId() playerId: string,
  ): Promise<TableRef> {
    await this.seating.swap(id, playerId, swap);
    return { id };
  }

  @Route('POST /api/tables/:id/shuffle')
  async shuffle(@Input() { id }: TableRef, @PlayerId() playerId: string): Promise<TableRef> {
    await this.seating.shuffle(id, playerId);
    return { id };
  }

  @Route('POST /api/tables/:id/start')
  async start(@Input() { id }: TableRef, @PlayerId() playerId: string): Promise<TableRef> {
    await this.seating.startWithFewer(id, playerId);
    return { id };
  }
}

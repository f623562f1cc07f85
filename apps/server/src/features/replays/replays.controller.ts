import { Controller, Res } from '@nestjs/common';
import type {
  ExportQuery,
  Moment,
  NewBranch,
  TableRef,
  User,
  ViewerQuery,
} from '@turnstone/contracts';
import type { Response } from 'express';
import { MaybePlayerId, Player, Sender, type Visitor } from '../../accounts';
import { download, Input, Route } from '../../platform/http';
import { RateLimits } from '../../platform/limits';
import { RecordsService } from '../../tables';
import { ReplaysService } from './replays.service';

@Controller()
export class ReplaysController {
  constructor(
    private readonly replays: ReplaysService,
    private readonly records: RecordsService,
    private readonly rates: RateLimits,
  ) {}

  @Route('GET /api/tables/:id/moments/:seq')
  moment(
    @Input() { id, seq, seat }: TableRef & ViewerQuery & { seq: number },
    @MaybePlayerId() playerId: string | undefined,
  ): Promise<Moment> {
    return this.replays.moment(id, seq, playerId, seat);
  }

  @Route('GET /api/tables/:id/export')
  async export(
    @Input() { id, format }: TableRef & ExportQuery,
    @Sender() { caller, address }: Visitor,
    @Res() response: Response,
  ): Promise<void> {
    await this.rates.spend('exports', caller?.user.id ?? address);
    const { name, type, pieces } = await this.records.file(id, format);
    await download(response, name, pieces, type);
  }

  @Route('POST /api/tables/:id/branches')
  async playOn(
    @Input() { id, ...branch }: TableRef & NewBranch,
    @Player() host: User,
  ): Promise<TableRef> {
    return { id: await this.replays.playOn(id, host, branch) };
  }
}

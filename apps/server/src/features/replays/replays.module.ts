import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { RecordsService } from './records.service';
import { ReplaysController } from './replays.controller';
import { ReplaysService } from './replays.service';

@Module({
  imports: [TablesModule],
  controllers: [ReplaysController],
  providers: [RecordsService, ReplaysService],
  exports: [RecordsService],
})
export class ReplaysModule {}

import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { ReplaysController } from './replays.controller';
import { ReplaysService } from './replays.service';

@Module({
  imports: [TablesModule],
  controllers: [ReplaysController],
  providers: [ReplaysService],
})
export class ReplaysModule {}

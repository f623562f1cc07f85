import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { DaysAwayController } from './days-away.controller';
import { DaysAwayService } from './days-away.service';

@Module({
  imports: [TablesModule],
  controllers: [DaysAwayController],
  providers: [DaysAwayService],
})
export class DaysAwayModule {}

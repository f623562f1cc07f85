import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module';
import { TablesModule } from '../tables/tables.module';
import { HintsController } from './hints.controller';
import { HintsService } from './hints.service';

@Module({
  imports: [BotsModule, TablesModule],
  controllers: [HintsController],
  providers: [HintsService],
})
export class HintsModule {}

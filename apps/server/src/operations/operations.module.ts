import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module';
import { TablesModule } from '../tables/tables.module';
import { Metrics } from './metrics';
import { ProbesController } from './probes.controller';

@Module({
  imports: [BotsModule, TablesModule],
  controllers: [ProbesController],
  providers: [Metrics],
})
export class OperationsModule {}

import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { Metrics } from './metrics';
import { ProbesController } from './probes.controller';

@Module({
  imports: [TablesModule],
  controllers: [ProbesController],
  providers: [Metrics],
})
export class MonitoringModule {}

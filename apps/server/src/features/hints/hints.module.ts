import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { HintsController } from './hints.controller';
import { HintsService } from './hints.service';

@Module({
  imports: [TablesModule],
  controllers: [HintsController],
  providers: [HintsService],
})
export class HintsModule {}

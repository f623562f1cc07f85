import { Module } from '@nestjs/common';
import { AnnouncerGateway } from './announcer.gateway';
import { Attendance } from './attendance';
import { Consequences } from './consequences';
import { PlayService } from './play.service';
import { Referee } from './referee';
import { Archivist } from './storage/archivist';
import { StepReader } from './storage/step-reader';
import { StepWriter } from './storage/step-writer';
import { TableStore } from './storage/table-store';
import { TableNews } from './table-news';
import { TablesController } from './tables.controller';
import { TablesGateway } from './tables.gateway';
import { WatchingService } from './watching.service';

const shared = [Consequences, PlayService, Referee, StepReader, StepWriter, TableNews, TableStore];

@Module({
  controllers: [TablesController],
  providers: [...shared, AnnouncerGateway, Archivist, Attendance, TablesGateway, WatchingService],
  exports: shared,
})
export class TablesModule {}

import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts';
import { TablesModule } from '../../tables';
import { NotificationsModule } from '../notifications';
import { EntriesService } from './entries.service';
import { EventReader } from './event-reader';
import { EventScheduler } from './event-scheduler';
import { EventStore } from './event-store';
import { EventsController } from './events.controller';
import { EventsGateway } from './events.gateway';
import { OrganisingService } from './organising.service';
import { Quorum } from './quorum';
import { ResultWriter } from './result-writer';
import { RoundStarter } from './round-starter';
import { RoundsService } from './rounds.service';

@Module({
  imports: [AccountsModule, TablesModule, NotificationsModule],
  controllers: [EventsController],
  providers: [
    EntriesService,
    EventReader,
    EventScheduler,
    EventsGateway,
    EventStore,
    OrganisingService,
    Quorum,
    ResultWriter,
    RoundsService,
    RoundStarter,
  ],
})
export class EventsModule {}

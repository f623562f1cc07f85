import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { TablesModule } from '../tables/tables.module';
import { ListingService } from './listing.service';
import { LobbyController } from './lobby.controller';
import { LobbyGateway } from './lobby.gateway';
import { OpeningService } from './opening.service';
import { PlayerChanges } from './player-changes';
import { SeatWriter } from './seat-writer';
import { SeatingService } from './seating.service';
import { SequelsService } from './sequels.service';

@Module({
  imports: [AccountsModule, TablesModule],
  controllers: [LobbyController],
  providers: [
    ListingService,
    LobbyGateway,
    OpeningService,
    PlayerChanges,
    SeatingService,
    SeatWriter,
    SequelsService,
  ],
  exports: [OpeningService, SeatingService],
})
export class LobbyModule {}

import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { TablesModule } from '../tables/tables.module';
import { ListingService } from './listing.service';
import { LobbyController } from './lobby.controller';
import { LobbyGateway } from './lobby.gateway';
import { PlayerChanges } from './player-changes';
import { SeatingService } from './seating.service';
import { SequelsService } from './sequels.service';

@Module({
  imports: [AccountsModule, TablesModule],
  controllers: [LobbyController],
  providers: [ListingService, LobbyGateway, PlayerChanges, SeatingService, SequelsService],
  exports: [SeatingService],
})
export class LobbyModule {}

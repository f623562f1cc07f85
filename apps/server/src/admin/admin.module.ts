import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { ChatModule } from '../chat/chat.module';
import { OperatorModule } from '../operator/operator.module';
import { TablesModule } from '../tables/tables.module';
import { AdminController } from './admin.controller';
import { InvitesService } from './invites.service';
import { ModerationService } from './moderation.service';
import { OrdersController } from './orders.controller';
import { PausedTablesService } from './paused-tables.service';

@Module({
  imports: [AccountsModule, ChatModule, OperatorModule, TablesModule],
  controllers: [AdminController, OrdersController],
  providers: [InvitesService, ModerationService, PausedTablesService],
})
export class AdminModule {}

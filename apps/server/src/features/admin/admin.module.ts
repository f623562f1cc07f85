import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts';
import { OperatorModule } from '../../platform/operator';
import { TablesModule } from '../../tables';
import { BackupModule } from '../backup';
import { ChatModule } from '../chat';
import { AdminController } from './admin.controller';
import { InvitesService } from './invites.service';
import { ModerationService } from './moderation.service';
import { OperatorController } from './operator.controller';
import { OverviewService } from './overview.service';

@Module({
  imports: [AccountsModule, BackupModule, ChatModule, OperatorModule, TablesModule],
  controllers: [AdminController, OperatorController],
  providers: [InvitesService, ModerationService, OverviewService],
})
export class AdminModule {}

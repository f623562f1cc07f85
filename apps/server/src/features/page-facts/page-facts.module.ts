import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts';
import { TablesModule } from '../../tables';
import { ClubModule } from '../club';
import { NotificationsModule } from '../notifications';
import { PageFactsMiddleware } from './page-facts.middleware';
import { Snapshots } from './snapshots';

@Module({
  imports: [AccountsModule, ClubModule, NotificationsModule, TablesModule],
  providers: [PageFactsMiddleware, Snapshots],
})
export class PageFactsModule {}

import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts';
import { MyAccountModule } from '../my-account';
import { NotificationsModule } from '../notifications';
import { AddressesService } from './addresses.service';
import { EmailLinks } from './email-links';
import { EmailController } from './email.controller';
import { ResetsService } from './resets.service';

@Module({
  imports: [AccountsModule, MyAccountModule, NotificationsModule],
  controllers: [EmailController],
  providers: [AddressesService, EmailLinks, ResetsService],
})
export class EmailModule {}

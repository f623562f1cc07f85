import { Module } from '@nestjs/common';
import { AccountsModule } from '../../accounts';
import { TablesModule } from '../../tables';
import { DepartureService } from './departure.service';
import { MyAccountController } from './my-account.controller';
import { MyDataService } from './my-data.service';
import { SecurityService } from './security.service';

@Module({
  imports: [AccountsModule, TablesModule],
  controllers: [MyAccountController],
  providers: [DepartureService, MyDataService, SecurityService],
  exports: [DepartureService, SecurityService],
})
export class MyAccountModule {}

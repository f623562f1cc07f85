import { Module } from '@nestjs/common';
import { OperatorModule } from '../../platform/operator';
import { BackupController } from './backup.controller';
import { BackupService } from './backup.service';
import { NightlyBackupsService } from './nightly-backups.service';

@Module({
  imports: [OperatorModule],
  controllers: [BackupController],
  providers: [BackupService, NightlyBackupsService],
  exports: [NightlyBackupsService],
})
export class BackupModule {}

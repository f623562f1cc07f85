import { Module } from '@nestjs/common';
import { OperatorModule } from '../../platform/operator';
import { BackupController } from './backup.controller';
import { BackupService } from './backup.service';

@Module({ imports: [OperatorModule], controllers: [BackupController], providers: [BackupService] })
export class BackupModule {}

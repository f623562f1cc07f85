export { BackupModule } from './backup.module';
export { NightlyBackupsService } from './nightly-backups.service';
export { Dumper } from './dumper';

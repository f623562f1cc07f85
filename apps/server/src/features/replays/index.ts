export { hasRecord, RecordsService } from './records.service';
export { ReplaysModule } from './replays.module';

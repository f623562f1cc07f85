export { ReplaysModule } from './replays.module';

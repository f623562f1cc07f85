export { DaysAwayModule } from './days-away.module';

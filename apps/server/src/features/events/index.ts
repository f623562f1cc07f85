export { EventsModule } from './events.module';
export { Pairer } from './pairer';

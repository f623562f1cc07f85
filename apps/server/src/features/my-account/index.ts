export { DepartureService } from './departure.service';
export { MyAccountModule } from './my-account.module';
export { SecurityService } from './security.service';

export { Metrics } from './metrics';
export { MonitoringModule } from './monitoring.module';

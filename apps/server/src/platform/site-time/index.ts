export { DowntimeGateway } from './downtime.gateway';
export { SiteTime } from './site-time';

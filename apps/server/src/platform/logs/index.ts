export { SiteLogger, takeConsoleOver, whenAnswered } from './logger';

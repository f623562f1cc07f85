export { AwayReminder } from './away-reminder';
export { DaysAwaySection } from './days-away-section';

export { Countdown } from './countdown';
export { EventPage } from './event-page';
export { EventsPage } from './events-page';
export { standingRows } from './standing-rows';
export { StandingsTable } from './standings-table';
export { eventTexts } from './texts';
export { useEntrantNames } from './use-entrant-names';
export { useEvent } from './use-event';

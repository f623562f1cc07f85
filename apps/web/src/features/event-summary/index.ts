export { CurrentEvents } from './current-events';
export { EventRow } from './event-row';
export { PlayerEvents } from './player-events';
export { useMoment } from './use-moment';

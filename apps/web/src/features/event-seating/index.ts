export { EventSeating } from './event-seating';

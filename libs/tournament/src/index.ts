export { bracketAhead } from './knockout';
export { pointsAt } from './points';
export { hasEnoughPlayers, isOver, pairNext, plannedRounds } from './rounds';
export { fewestPlayers, flawIn } from './rules';
export { standingsOf, tieBreaksOf } from './standings';
export type * from './tournament';

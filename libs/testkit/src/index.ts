export type { Briefing } from './briefing';
export { conformance } from './conformance';
export type { Plan, Style } from './plan';
export { playthrough } from './playthrough';
export { simulateGame, type Simulated } from './simulation';
export { smallTable } from './small-table';
export { countVisits, type Visited } from './visits';

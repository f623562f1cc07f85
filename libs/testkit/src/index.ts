export type { Briefing } from './briefing';
export { conformance, type Property } from './conformance';
export type { Plan, Style } from './plan';
export { playthrough } from './playthrough';
export { simulateGame, type Simulated } from './simulation';

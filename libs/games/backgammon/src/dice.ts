import type { Die } from '@turnstone/engine';
import type { Event } from './events';

export function diceIn(event: Event): Die[] {
  if (event.type === 'opened') return event.dice.map((face, seat) => ({ seat, face }));
  return event.type === 'rolled' ? event.dice.map((face) => ({ seat: event.seat, face })) : [];
}

import type { Order } from '@turnstone/underlings';

/**
 * The offers that keep a player doing what they are doing: tending their eggs, walking the ring and
 * passing when nothing fits. It overrides nothing that they have ordered.
 */
export function routineOf(offers: readonly Order[], standing: readonly Order[]): Order[] {
  const stands = (test: (other: Order) => boolean) => standing.some(test);
  return offers.filter((order) => {
    switch (order.type) {
      case 'stay':
      case 'fill':
      case 'keep':
        return true;
      case 'walk':
        return !stands((other) => other.type === 'rest' && other.handler === order.handler);
      case 'draw':
        return order.habit === 'needed' && !stands(({ type }) => type === 'draw');
      default:
        return false;
    }
  });
}

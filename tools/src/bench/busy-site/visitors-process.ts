import { on } from 'node:events';
import { constants, setPriority } from 'node:os';
import type { Load } from '../under-load';
import type { Order } from './visitors';
import { loadOf } from './visits';

// What the visitors' process runs. It answers each order once that is done, and ends if one fails.

process.on('disconnect', () => process.exit());
// Real visitors bring their own cores.
setPriority(constants.priority.PRIORITY_LOW);

const orders = on(process, 'message') as AsyncIterable<[Order]>;
process.send?.('ready');

let running: Awaited<ReturnType<Load>> = {};
for await (const [order] of orders) {
  if (typeof order === 'string') await running[order]?.();
  else running = await loadOf(order)();
  process.send?.('done');
}

import { EventEmitter } from 'node:events';
import { measureLink } from './link';

function connection(greetingMs) {
  const wire = new EventEmitter();
  let now = 0;
  const link = measureLink(wire, { now: () => now });
  const hear = (type, afterMs) => ((now += afterMs), wire.emit('packet', { type }));
  hear('message', greetingMs);
  const ping = () => ((now += 6000), wire.emit('packetCreate', { type: 'ping' }));
  return { link, hear, ping };
}

it.each([
  [[], 40],
  [[500], 40],
  [[500, 500], 500],
  [[40, 900, 40], 40],
  [[507, 503, 509], 500],
  [[2500, 2500], 1000],
])('after a greeting of 40 ms and pings of %j, the round trip is %i', (pings, roundTrip) => {
  const { link, hear, ping } = connection(40);
  for (const ms of pings) {
    ping();
    hear('pong', ms);
  }
  expect(link.roundTrip).toBe(roundTrip);
});

it('takes neither a message nor an unasked pong for the answer to a ping', () => {
  const { link, hear, ping } = connection(300);
  for (let round = 0; round < 3; round++) {
    ping();
    hear('message', 10);
    hear('pong', 290);
    hear('pong', 700);
    hear('pong', 700);
  }
  expect(link.roundTrip).toBe(300);
});

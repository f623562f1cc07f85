import type { Link } from '@turnstone/contracts';
import type { Socket } from 'socket.io';
import type { SiteTime } from '../site-time';

/** No more than this is credited, so a client gains little by answering pings late. */
export const LONGEST_ROUND_TRIP_MS = 1000;
const SAMPLES = 3;
/** A figure that wavers would be sent and stored with every move. */
const PRECISION_MS = 10;

/**
 * Follows a connection that has just been opened. The round trip is the median of the latest few:
 * first of the greeting, which a client answers at once, and then of the pings.
 */
export function measureLink(connection: Socket['conn'], time: SiteTime): Link {
  const link = { heardAt: time.now(), roundTrip: 0 };
  let samples: number[] = [];
  let askedAt: number | undefined = link.heardAt;

  connection.on('packetCreate', ({ type }: { type: string }) => {
    if (type === 'ping') askedAt = time.now();
  });
  connection.on('packet', ({ type }: { type: string }) => {
    link.heardAt = time.now();
    if (askedAt === undefined || (type !== 'pong' && samples.length > 0)) return;
    samples = [Math.max(0, link.heardAt - askedAt), ...samples].slice(0, SAMPLES);
    askedAt = undefined;
    const median = samples.toSorted((one, other) => one - other)[(samples.length - 1) >> 1] ?? 0;
    link.roundTrip = Math.min(LONGEST_ROUND_TRIP_MS, median - (median % PRECISION_MS));
  });
  return link;
}

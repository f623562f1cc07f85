import type { Deed, LogEntry, Viewer } from '@turnstone/contracts';
import { eventsFor, type Announcement } from '@turnstone/engine';

/** A step as one viewer may know it. The action itself may name hidden cards, and is left out. */
export function logEntryFor(
  seq: number,
  { deed, announcements = [] }: { deed: Deed; announcements?: Announcement[] },
  viewer: Viewer,
): LogEntry {
  const events = eventsFor(announcements, viewer);
  if (deed.type === 'move' && deed.byOrder) return { seq, events, byOrder: deed.seat };
  return deed.type === 'start' || deed.type === 'move'
    ? { seq, events }
    : { seq, events, notice: deed };
}

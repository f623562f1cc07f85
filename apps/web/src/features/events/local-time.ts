import { MINUTE_MS } from '@turnstone/contracts';

// A `datetime-local` field holds a time in the device's zone, with no offset.

export function toField(instant: string | number): string {
  const date = new Date(instant);
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

/** The offset is the one in force on that day. Null for an empty field. */
export function fromField(typed: string): string | null {
  const date = new Date(typed);
  return Number.isNaN(date.getTime()) ? null : date.toISOString();
}

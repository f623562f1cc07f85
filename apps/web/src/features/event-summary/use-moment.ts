import { useFormatter } from 'next-intl';

/** A day and time in the reader's zone, which is named as it is on that day. */
export function useMoment(): (instant: string) => string {
  const format = useFormatter();
  return (instant) =>
    format.dateTime(new Date(instant), {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
      timeZoneName: 'short',
    });
}

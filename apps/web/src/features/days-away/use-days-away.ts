import { useFormatter } from 'next-intl';
import { useQuery, useSession } from '../../data';

/** The user's days away. `until` is worded for the reader, and only there while they are away. */
export function useDaysAway() {
  const format = useFormatter();
  const { user } = useSession();
  // No socket message tells of days that ran out, or were taken on another device.
  const { data, ...query } = useQuery(user ? 'GET /api/me/away' : null, undefined, {
    revalidateOnFocus: true,
  });
  const until =
    data?.until &&
    format.dateTime(new Date(data.until), {
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: 'numeric',
    });
  return { until, daysLeft: data?.daysLeft, ...query };
}

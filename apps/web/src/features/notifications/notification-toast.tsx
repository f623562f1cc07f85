import { useIsHydrated } from '@turnstone/ui';
import { lazy, Suspense } from 'react';
import { useInbox } from './inbox';

// If it can't be loaded, the bell still counts the notification.
const Toast = lazy(() => import('./toast').catch(() => ({ default: () => null })));

/** Shows the latest unread notification that another player caused, on any page. */
export function NotificationToast() {
  const notification = useInbox().notifications.find(({ by, read }) => by && !read);
  if (!useIsHydrated() || !notification) return null;
  return (
    <Suspense>
      <Toast notification={notification} />
    </Suspense>
  );
}

import { useEffect } from 'react';

/** Shows a count on the installed app's icon. While it is unknown, the last one stays. */
export function useAppBadge(count: number | undefined): void {
  useEffect(() => {
    // A browser may refuse, as Safari does without permission to notify.
    if (count !== undefined && 'setAppBadge' in navigator)
      navigator.setAppBadge(count).catch(() => undefined);
  }, [count]);
}

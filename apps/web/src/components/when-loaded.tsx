import { useIsHydrated } from '@turnstone/ui';
import { Suspense, useState, type ReactNode } from 'react';

/**
 * `Suspense`, except round what the server draws. React would send that after its fallback, and put
 * the fallback back if the page changed before the part's script had come.
 */
export function WhenLoaded({ fallback, children }: { fallback?: ReactNode; children: ReactNode }) {
  const [isFromServer] = useState(!useIsHydrated());
  return isFromServer ? children : <Suspense fallback={fallback}>{children}</Suspense>;
}

import { Suspense, type ReactNode } from 'react';
import { Banners, Frame, Loading } from '../../components';
import { useSession } from '../../data';
import { WithMessages } from '../../games';
import { eventTexts } from './texts';

/** Shows a page once its texts and its reader are known, so that nothing on it moves. */
export function WithEventTexts({ children }: { children: ReactNode }) {
  if (useSession().user === undefined) return <Waiting />;
  return (
    <Suspense fallback={<Waiting />}>
      <WithMessages of={eventTexts}>{children}</WithMessages>
    </Suspense>
  );
}

export function Waiting() {
  return (
    <Frame nav>
      <Loading />
      <Banners />
    </Frame>
  );
}

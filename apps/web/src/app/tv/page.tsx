import { EventId } from '@turnstone/contracts';
import { TvPage } from '../../features/tv';

interface Props {
  searchParams: Promise<{ event?: string | string[] }>;
}

export default async function Page({ searchParams }: Props) {
  const [typed = ''] = [(await searchParams).event].flat();
  // Pushes name an event by its code in lower case.
  const code = EventId.safeParse(typed).data ?? typed.trim();
  return <TvPage code={code === '' ? undefined : code} />;
}

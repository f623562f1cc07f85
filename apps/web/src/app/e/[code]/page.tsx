import { EventPage } from '../../../features/events';

export default async function Page({ params }: { params: Promise<{ code: string }> }) {
  const { code } = await params;
  return <EventPage key={code} code={code} />;
}

import { ReplayPage } from '../../../../features/replay';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <ReplayPage key={id} id={id} />;
}

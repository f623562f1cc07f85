import { TablePage } from '../../../features/table';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  return <TablePage key={id} id={id} />;
}

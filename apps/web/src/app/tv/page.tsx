import { TvPage } from '../../features/tv';

interface Props {
  searchParams: Promise<{ event?: string | string[] }>;
}

export default async function Page({ searchParams }: Props) {
  const [code] = [(await searchParams).event].flat();
  return <TvPage code={code?.trim() === '' ? undefined : code} />;
}

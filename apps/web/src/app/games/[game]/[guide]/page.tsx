import { GuidePage } from '../../../../features/guides';

export default async function Page(props: { params: Promise<{ game: string; guide: string }> }) {
  return <GuidePage {...await props.params} />;
}

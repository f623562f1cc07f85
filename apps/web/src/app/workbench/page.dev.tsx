'use client';

import { catalog } from '@turnstone/catalog';
import dynamic from 'next/dynamic';

const Workbench = dynamic(async () => (await import('@turnstone/workbench')).Workbench, {
  ssr: false,
});

export default function Page() {
  return (
    <>
      <link rel="icon" href="/icon.svg" />
      <Workbench games={catalog} />
    </>
  );
}

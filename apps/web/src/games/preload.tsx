import type { ComponentType } from 'react';

/** A lazy import. The build gives those of the boards their `Files`: see lazy-import-loader.cjs. */
type Import = (() => Promise<unknown>) & { Files?: ComponentType };

/** Names the scripts and styles of lazy imports in the first HTML, so that they load with the page's own. */
export function Preload({ of }: { of: Import[] }) {
  if (typeof window !== 'undefined') return null;
  return of.map(({ Files }, index) => Files && <Files key={index} />);
}

'use client';

import { useEffect } from 'react';
import { Banners, Loading } from '../../components';

const RETRY_MS = 10_000;

/**
 * Takes the TV's place after an error, such as a script that could not be loaded. It reloads only
 * once the site answers, since a browser's own error page would stay until somebody came.
 */
export function Recovery() {
  useEffect(() => {
    const reloadIfUp = async () => {
      const { ok } = await fetch(location.href, { method: 'HEAD', cache: 'no-store' });
      if (ok) location.reload();
    };
    const timer = setInterval(() => void reloadIfUp().catch(() => undefined), RETRY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <main>
      <Loading />
      <Banners />
    </main>
  );
}

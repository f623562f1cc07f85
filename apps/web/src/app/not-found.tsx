'use client';

import { lazy } from 'react';

// Next sends this file with every page, so it holds nothing itself.
const NoPage = lazy(() => import('../shell/no-page'));

export default function NotFound() {
  return <NoPage />;
}

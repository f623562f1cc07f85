'use client';

import { lazy } from 'react';

// Next ships this file with every page, so its content is loaded on demand.
const NotFoundPage = lazy(() => import('../shell/not-found-page'));

export default function NotFound() {
  return <NotFoundPage />;
}

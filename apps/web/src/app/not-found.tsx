'use client';

import { lazy } from 'react';

// Next sends this file with every page, so it holds nothing itself.
export default lazy(() => import('../site/no-page'));

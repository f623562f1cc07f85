'use client';

import type { ReactNode } from 'react';
import { SessionProvider } from '../account/session';
import { PreferencesProvider, type Preferences } from './preferences';

export function Providers(props: { preferences: Preferences; children: ReactNode }) {
  return (
    <PreferencesProvider initial={props.preferences}>
      <SessionProvider>{props.children}</SessionProvider>
    </PreferencesProvider>
  );
}

import '../shell/global.css';
import displayFont from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff2';
import textFont from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';
import { Pace } from '@turnstone/contracts';
import type { Viewport } from 'next';
import { cookies, headers } from 'next/headers';
import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import { chooseLocale, siteMessages, themeNamed } from '../data';
import { Providers } from '../shell';
import { BeforeScripts } from './before-scripts';
import { LinkPreview } from './link-preview';
import { pageFacts } from './page-facts';

export const viewport: Viewport = { themeColor: '#0e6460' };

export default async function RootLayout({ children }: { children: ReactNode }) {
  for (const font of [textFont, displayFont]) preload(font, { as: 'font', type: 'font/woff2' });
  const [saved, sent, facts] = await Promise.all([cookies(), headers(), pageFacts()]);
  const locale = chooseLocale(saved.get('locale')?.value, sent.get('accept-language'));
  const preferences = {
    locale,
    theme: themeNamed(saved.get('theme')?.value),
    sound: saved.get('sound')?.value !== 'off',
    pace: Pace.safeParse(saved.get('pace')?.value).data,
  };
  return (
    <html lang={locale} data-theme={preferences.theme}>
      <body data-starting>
        <LinkPreview {...facts} locale={locale} />
        <Providers
          preferences={preferences}
          messages={JSON.stringify(await siteMessages(locale))}
          build={sent.get('x-build') ?? ''}
          club={facts.club}
          games={facts.games}
          snapshot={facts.snapshot}
        >
          {children}
        </Providers>
        <BeforeScripts nonce={sent.get('content-security-policy')?.match(/'nonce-(.+?)'/)?.[1]} />
      </body>
    </html>
  );
}

import '../shell/global.css';
import displayFont from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2';
import textFont from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';
import { catalog } from '@turnstone/catalog';
import { Pace } from '@turnstone/contracts';
import type { Viewport } from 'next';
import { cookies, headers } from 'next/headers';
import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import { chooseLocale, siteMessages, themeNamed } from '../data';
import { Providers } from '../shell';
import { LinkPreview } from './link-preview';
import { pageFacts } from './page-facts';

export const viewport: Viewport = { themeColor: '#0e6460' };

const catalogIds = catalog.map(({ id }) => id);

export default async function RootLayout({ children }: { children: ReactNode }) {
  // A font that comes after the first paint moves the page.
  for (const font of [textFont, displayFont]) preload(font, { as: 'font', type: 'font/woff2' });
  const [saved, sent, facts] = await Promise.all([cookies(), headers(), pageFacts()]);
  const locale = chooseLocale(saved.get('locale')?.value, sent.get('accept-language'));
  const preferences = {
    locale,
    messages: await siteMessages(locale),
    theme: themeNamed(saved.get('theme')?.value),
    sound: saved.get('sound')?.value !== 'off',
    pace: Pace.safeParse(saved.get('pace')?.value).data,
  };
  return (
    <html lang={locale} data-theme={preferences.theme}>
      <body>
        <LinkPreview {...facts} locale={locale} />
        <Providers
          preferences={preferences}
          build={sent.get('x-build') ?? ''}
          club={facts.club}
          catalogIds={catalogIds}
        >
          {children}
        </Providers>
      </body>
    </html>
  );
}

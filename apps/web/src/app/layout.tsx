import '../shell/global.css';
import displayFont from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2';
import textFont from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';
import { catalog } from '@turnstone/catalog';
import { Pace } from '@turnstone/contracts';
import type { Metadata, Viewport } from 'next';
import { cookies, headers } from 'next/headers';
import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import { chooseLocale, siteMessages, themeNamed } from '../data';
import { Providers } from '../shell';

export const metadata: Metadata = { icons: { apple: '/icon-192.png' } };
export const viewport: Viewport = { themeColor: '#0e6460' };

const catalogIds = catalog.map(({ id }) => id);

export default async function RootLayout({ children }: { children: ReactNode }) {
  // A font that comes after the first paint moves the page.
  for (const font of [textFont, displayFont]) preload(font, { as: 'font', type: 'font/woff2' });
  const [saved, sent] = await Promise.all([cookies(), headers()]);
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
        <Providers
          preferences={preferences}
          build={sent.get('x-build') ?? ''}
          club={{ name: 'Turnstone', logo: null, welcome: '', notice: '', games: catalogIds }}
          catalogIds={catalogIds}
        >
          {children}
        </Providers>
      </body>
    </html>
  );
}

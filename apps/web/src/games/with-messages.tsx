import type { Catalogue, Locale, Messages } from '@turnstone/ui';
import { NextIntlClientProvider, useMessages } from 'next-intl';
import { use, useMemo, type ReactNode } from 'react';
import { usePreferences } from '../data';
import { Preload } from './preload';

interface HasMessages {
  messages: Catalogue;
}

const loaded = new WeakMap<HasMessages, Partial<Record<Locale, Promise<Messages>>>>();

function messagesOf(source: HasMessages, locale: Locale): Promise<Messages> {
  const known = loaded.get(source) ?? {};
  loaded.set(source, known);
  return (known[locale] ??= source.messages(locale));
}

/** Adds a game's texts to the site's. It suspends until they are here. */
export function WithMessages({ of, children }: { of: HasMessages; children: ReactNode }) {
  const { locale } = usePreferences();
  const site = useMessages();
  const own = use(messagesOf(of, locale));
  const messages = useMemo(() => ({ ...site, ...own }), [site, own]);
  return (
    <NextIntlClientProvider locale={locale} messages={messages}>
      <Preload of={of.messages.imports?.(locale) ?? []} />
      {children}
    </NextIntlClientProvider>
  );
}

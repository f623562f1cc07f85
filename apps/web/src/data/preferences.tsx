import type { Pace } from '@turnstone/contracts';
import type { Locale, Messages } from '@turnstone/ui';
import { NextIntlClientProvider } from 'next-intl';
import { startTransition, useEffect, useMemo, useState, type ReactNode } from 'react';
import { requiredContext } from './required-context';
import { siteMessages } from './site-messages';
import type { Theme } from './themes';

export interface Preferences {
  locale: Locale;
  messages: Messages;
  theme: Theme;
  sound: boolean;
  /** Of the bots. Absent until it is chosen. */
  pace?: Pace | undefined;
}

interface PreferencesContext extends Preferences {
  setLocale: (locale: Locale) => Promise<void>;
  setTheme: (theme: Theme) => void;
  setSound: (sound: boolean) => void;
  setPace: (pace: Pace) => void;
}

const [Context, usePreferences] = requiredContext<PreferencesContext>('Preferences');
export { usePreferences };

const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Saves to a cookie, so that the server can render the next page with it. */
function save(name: string, value: string): void {
  document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=lax`;
}

export function PreferencesProvider(props: { initial: Preferences; children: ReactNode }) {
  const [preferences, setPreferences] = useState(props.initial);
  const { locale, messages, theme } = preferences;

  useEffect(() => {
    const root = document.documentElement;
    // Setting it, even to what it is, restyles the whole page.
    if (root.lang !== locale) root.lang = locale;
    root.dataset.theme = theme;
  }, [locale, theme]);

  const context = useMemo((): PreferencesContext => {
    const change = (changed: Partial<Preferences>) =>
      setPreferences((before) => ({ ...before, ...changed }));
    return {
      ...preferences,
      async setLocale(locale) {
        save('locale', locale);
        const messages = await siteMessages(locale);
        // As a transition, a table stays on screen while its game's texts load.
        startTransition(() => change({ locale, messages }));
      },
      setTheme(theme) {
        save('theme', theme);
        change({ theme });
      },
      setSound(sound) {
        save('sound', sound ? 'on' : 'off');
        change({ sound });
      },
      setPace(pace) {
        save('pace', pace);
        change({ pace });
      },
    };
  }, [preferences]);

  return (
    <Context value={context}>
      <NextIntlClientProvider locale={locale} messages={messages} timeZone={timeZone}>
        {props.children}
      </NextIntlClientProvider>
    </Context>
  );
}

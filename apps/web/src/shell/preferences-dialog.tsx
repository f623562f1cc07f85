import { Choice, Dialog, locales } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { themes, usePreferences } from '../data';

/** Each language is named in that language. */
const languageNames = { en: 'English', fr: 'Français', de: 'Deutsch' };

export function PreferencesDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('preferences');
  const { locale, setLocale, theme, setTheme, sound, setSound } = usePreferences();
  // The choice shows at once, while its messages load.
  const [chosen, setChosen] = useState(locale);
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <Choice
        label={t('language')}
        options={locales.map((value) => ({ value, label: languageNames[value], lang: value }))}
        value={chosen}
        onChange={(value) => {
          setChosen(value);
          setLocale(value).catch(() => setChosen(locale));
        }}
      />
      <Choice
        label={t('theme')}
        options={themes.map((value) => ({ value, label: t(value) }))}
        value={theme}
        onChange={setTheme}
      />
      <Choice
        label={t('sound')}
        options={['on', 'off'].map((value) => ({ value, label: t(value) }))}
        value={sound ? 'on' : 'off'}
        onChange={(value) => setSound(value === 'on')}
      />
    </Dialog>
  );
}

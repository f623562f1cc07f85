import type { Locale, Messages } from '@turnstone/ui';
import { limits } from '@turnstone/up-and-down';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DealFigure, FitFigure, MixFigure, RunFigure } from '../rules/figures';
import styles from '../rules/rules.module.css';
import { messages as boardMessages } from '../words/messages';

const catalogues = {
  en: () => import('../messages/rules/en.json'),
  fr: () => import('../messages/rules/fr.json'),
  de: () => import('../messages/rules/de.json'),
};

/** The article's texts, and the board's, which name the cards. */
export async function messages(locale: Locale): Promise<Messages> {
  const [board, rules] = await Promise.all([boardMessages(locale), catalogues[locale]()]);
  return { ...board, ...rules.default };
}

const tags = {
  b: (words: ReactNode) => <strong>{words}</strong>,
  key: (name: ReactNode) => <kbd>{name}</kbd>,
};

export default function Rules() {
  const t = useTranslations('upAndDownRules');
  const text = (key: string) => t.rich(key, { ...limits, ...tags });
  const list = (section: string, keys: string[]) => (
    <ul>
      {keys.map((key) => (
        <li key={key}>{text(`${section}.${key}`)}</li>
      ))}
    </ul>
  );
  return (
    <article className={styles.rules}>
      <h2>{t('goal.title')}</h2>
      <p>{text('goal.text')}</p>
      <RunFigure cards={['9C', '10D', 'JS', 'QH', 'JD', '10S']} caption={t('goal.figure')} />

      <h2>{t('deal.title')}</h2>
      <p>{text('deal.text')}</p>
      <DealFigure />

      <h2>{t('turn.title')}</h2>
      <p>{text('turn.text')}</p>

      <h3>{t('play.title')}</h3>
      <p>{text('play.text')}</p>
      <div className={styles.examples}>
        <FitFigure card="10S" top="9H" caption={t('play.oneApart')} />
        <FitFigure card="7H" top="9H" caption={t('play.twoApart')} />
        <FitFigure card="7S" top="9H" caption={t('play.otherSuit')} />
        <FitFigure card="9C" top="9H" caption={t('play.sameRank')} />
      </div>
      <p>{text('play.wrap')}</p>
      <div className={styles.examples}>
        <FitFigure card="AD" top="KC" caption={t('play.aceOnKing')} />
        <FitFigure card="QS" top="AS" caption={t('play.queenOnAce')} />
      </div>

      <h3>{t('draw.title')}</h3>
      <p>{text('draw.text')}</p>

      <h3>{t('mix.title')}</h3>
      <p>{text('mix.text')}</p>
      <MixFigure />

      <h3>{t('pass.title')}</h3>
      <p>{text('pass.text')}</p>

      <h2>{t('end.title')}</h2>
      {list('end', ['shed', 'passed'])}

      <h2>{t('rulings.title')}</h2>
      <p>{text('rulings.text')}</p>
      {list('rulings', ['wrap', 'samePile', 'twoPasses', 'blocked', 'stalled', 'ownPass'])}

      <h2>{t('controls.title')}</h2>
      {list('controls', ['cards', 'ladder', 'stack', 'keyboard'])}
    </article>
  );
}

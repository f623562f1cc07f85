import { Article, Examples, useArticle } from '@turnstone/ui/guides';
import { joined, messagesFrom } from '@turnstone/ui';
import { limits } from '@turnstone/up-and-down';
import { useTranslations } from 'next-intl';
import { DealFigure, FitFigure, MixFigure, RunFigure } from '../rules/figures';
import { messages as boardMessages } from '../words/messages';

const ownMessages = messagesFrom({
  en: () => import('../messages/rules/en.json'),
  fr: () => import('../messages/rules/fr.json'),
  de: () => import('../messages/rules/de.json'),
});

/** The article's texts, and the board's, which name the cards. */
export const messages = joined(boardMessages, ownMessages);

export default function Rules() {
  const t = useTranslations('upAndDownRules');
  const { section, text, list } = useArticle('upAndDownRules', limits);
  return (
    <Article>
      {section('goal')}
      <RunFigure cards={['9C', '10D', 'JS', 'QH', 'JD', '10S']} caption={t('goal.figure')} />

      {section('deal')}
      <DealFigure />

      {section('turn')}

      <h3>{t('play.title')}</h3>
      <p>{text('play.text')}</p>
      <Examples>
        <FitFigure card="10S" top="9H" caption={t('play.oneApart')} />
        <FitFigure card="7H" top="9H" caption={t('play.twoApart')} />
        <FitFigure card="7S" top="9H" caption={t('play.otherSuit')} />
        <FitFigure card="9C" top="9H" caption={t('play.sameRank')} />
      </Examples>
      <p>{text('play.wrap')}</p>
      <Examples>
        <FitFigure card="AD" top="KC" caption={t('play.aceOnKing')} />
        <FitFigure card="QS" top="AS" caption={t('play.queenOnAce')} />
      </Examples>

      <h3>{t('draw.title')}</h3>
      <p>{text('draw.text')}</p>

      <h3>{t('mix.title')}</h3>
      <p>{text('mix.text')}</p>
      <MixFigure />

      <h3>{t('pass.title')}</h3>
      <p>{text('pass.text')}</p>

      {section('end')}
      {list('end', ['shed', 'passed'])}

      {section('rulings')}
      {list('rulings', ['wrap', 'samePile', 'twoPasses', 'blocked', 'stalled', 'ownPass'])}

      {section('controls')}
      {list('controls', ['cards', 'ladder', 'stack', 'keyboard'])}
    </Article>
  );
}

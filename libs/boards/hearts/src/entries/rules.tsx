import {
  CardsFigure,
  ChoiceFigure,
  Controls,
  rulesTexts,
  TrickFigure,
} from '@turnstone/card-table/rules';
import { readCards, type Card } from '@turnstone/cards';
import { limits, playableCards } from '@turnstone/hearts';
import { Article, Examples, useArticle } from '@turnstone/ui/guides';

export const messages = rulesTexts({
  en: () => import('../messages/rules/en.json'),
  fr: () => import('../messages/rules/fr.json'),
  de: () => import('../messages/rules/de.json'),
});

const plainTrick = { leader: 0, cards: readCards('2C 5C 9C AC'), taker: 3 };

/** What may be played on `led`, after the earlier `tricks`. */
function allowed(led: Card[], tricks = [plainTrick]) {
  return (hand: Card[]) => playableCards(hand, { trick: { leader: 0, cards: led }, tricks });
}

export default function Rules() {
  const { section, text, list } = useArticle('heartsRules', limits);
  return (
    <Article>
      {section('goal')}
      <Examples>
        <CardsFigure cards="2H 5H 9H JH AH" fanned>
          {text('goal.hearts')}
        </CardsFigure>
        <CardsFigure cards="QS">{text('goal.queen')}</CardsFigure>
      </Examples>

      {section('passing')}
      {list('passing', ['round', 'secret'])}
      <CardsFigure cards="KS AS AH">{text('passing.figure')}</CardsFigure>

      {section('tricks')}
      <Examples>
        <ChoiceFigure led="9D" cards="7S 4H KH 8C 3D JD" playable={allowed(['9D'])}>
          {text('tricks.follow')}
        </ChoiceFigure>
        <TrickFigure cards="9D JD AS 4D" trumps={null}>
          {text('tricks.taker')}
        </TrickFigure>
      </Examples>

      {section('limits')}
      {list('limits', ['first', 'broken'])}
      <Examples>
        <ChoiceFigure led="2C" cards="5S QS 4H KH 3D JD" playable={allowed(['2C'], [])}>
          {text('limits.firstFigure')}
        </ChoiceFigure>
        <ChoiceFigure cards="5S 4H 9H KH 8C JD" playable={allowed([])}>
          {text('limits.brokenFigure')}
        </ChoiceFigure>
      </Examples>

      {section('moon')}
      <CardsFigure cards="2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AH QS" fanned>
        {text('moon.figure')}
      </CardsFigure>

      {section('end')}

      {section('options')}
      {list('options', ['target', 'passing', 'jack'])}

      {section('rulings')}
      {list('rulings', ['queenBreaks', 'queenForced', 'moon', 'jack', 'onlyCard'])}

      <Controls>{text('controls')}</Controls>
    </Article>
  );
}

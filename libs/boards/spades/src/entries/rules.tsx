import {
  CardsFigure,
  ChoiceFigure,
  Controls,
  rulesTexts,
  TrickFigure,
} from '@turnstone/card-table/rules';
import type { Card } from '@turnstone/cards';
import { limits, playableCards, pointsOf, scoreSide, TRUMPS } from '@turnstone/spades';
import { Article, Examples, Sums, useArticle } from '@turnstone/ui/guides';

export const messages = rulesTexts({
  en: () => import('../messages/rules/en.json'),
  fr: () => import('../messages/rules/fr.json'),
  de: () => import('../messages/rules/de.json'),
});

/** What may be played on `led`, on the first trick. */
function allowed(...led: Card[]) {
  return (hand: Card[]) => playableCards(hand, { trick: { leader: 0, cards: led }, tricks: [] });
}

/** What two partners bid and won. The real rules work out the points. */
const examples = {
  exact: [
    { bid: 4, won: 2 },
    { bid: 3, won: 5 },
  ],
  over: [
    { bid: 4, won: 5 },
    { bid: 3, won: 4 },
  ],
  short: [
    { bid: 4, won: 3 },
    { bid: 3, won: 3 },
  ],
  nil: [
    { bid: 0, won: 0 },
    { bid: 4, won: 4 },
  ],
  brokenNil: [
    { bid: 0, won: 1 },
    { bid: 4, won: 4 },
  ],
};

export default function Rules() {
  const { section, text, list, signed } = useArticle('spadesRules', {
    ...limits,
    floor: -limits.floor,
  });
  const rows = Object.entries(examples).map(([name, partners]) => [
    text(`examples.${name}`),
    partners.map(({ bid }) => bid).join(' + '),
    partners.map(({ won }) => won).join(' + '),
    signed(pointsOf(scoreSide(partners, 0))),
  ]);
  return (
    <Article>
      {section('goal')}

      {section('bidding')}
      {list('bidding', ['contract', 'nil'])}
      <Examples>
        <CardsFigure cards="4S KS AS 3H 8H AH 6C 2D 5D 7D 9D JD QD" fanned>
          {text('bidding.four')}
        </CardsFigure>
        <CardsFigure cards="2S 5S 2H 4H 7H 9H 3C 4C 8C 2D 3D 6D JD" fanned>
          {text('bidding.none')}
        </CardsFigure>
      </Examples>

      {section('tricks')}
      <Examples>
        <ChoiceFigure led="KC" cards="4S AS 8H 6C 9C JD" playable={allowed('KC')}>
          {text('tricks.follow')}
        </ChoiceFigure>
        <ChoiceFigure cards="4S KS AS 8H 6C JD" playable={allowed()}>
          {text('tricks.broken')}
        </ChoiceFigure>
        <TrickFigure cards="10C KC AH 3C" trumps={TRUMPS}>
          {text('tricks.plain')}
        </TrickFigure>
        <TrickFigure cards="10C AC 2S 3C" trumps={TRUMPS}>
          {text('tricks.trumped')}
        </TrickFigure>
      </Examples>

      {section('score')}
      {list('score', ['made', 'failed', 'nil', 'bags'])}
      <Sums
        head={['case', 'bid', 'won', 'points'].map((key) => text(`examples.${key}`))}
        rows={rows}
      />

      {section('end')}

      {section('options')}

      {section('rulings')}
      {list('rulings', ['nilTricks', 'bags', 'blind', 'onlyCard'])}

      <Controls>{text('controls')}</Controls>
    </Article>
  );
}

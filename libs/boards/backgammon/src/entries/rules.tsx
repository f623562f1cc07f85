import { messagesFrom } from '@turnstone/ui';
import { Article, Examples, useArticle } from '@turnstone/ui/guides';
import { Figure } from '../guides/figure';
import { boards } from '../guides/positions';

export const messages = messagesFrom({
  en: () => import('../messages/rules/en.json'),
  fr: () => import('../messages/rules/fr.json'),
  de: () => import('../messages/rules/de.json'),
});

export default function Rules() {
  const { section, text, list } = useArticle('backgammonRules');
  return (
    <Article>
      {section('goal')}
      <Figure board={boards.start}>{text('goal.start')}</Figure>

      {section('moving')}
      {list('moving', ['closed', 'doubles', 'most'])}
      <Examples>
        <Figure board={boards.start} turn={[[3, 1], '8/5 6/5']}>
          {text('moving.two')}
        </Figure>
        <Figure board={boards.start} turn={[[4, 4], '24/20 24/20 13/9 13/9']}>
          {text('moving.four')}
        </Figure>
      </Examples>

      {section('hitting')}
      <Examples>
        <Figure board={boards.blot} turn={[[6, 4], '24/18 18/14']}>
          {text('hitting.hit')}
        </Figure>
        <Figure board={boards.onBar} turn={[[5, 3], '25/22 13/8']}>
          {text('hitting.enter')}
        </Figure>
      </Examples>

      {section('off')}
      <Examples>
        <Figure board={boards.home} turn={[[6, 4], '6/0 4/0']}>
          {text('off.exact')}
        </Figure>
        <Figure board={boards.low} turn={[[6, 2], '4/0 2/0']}>
          {text('off.higher')}
        </Figure>
      </Examples>

      {section('score')}
      <Examples>
        <Figure board={boards.gammon}>{text('score.gammon')}</Figure>
        <Figure board={boards.backgammon}>{text('score.backgammon')}</Figure>
      </Examples>

      {section('cube')}
      {list('cube', ['take', 'drop', 'crawford'])}

      {section('options')}

      {section('rulings')}
      {list('rulings', ['thrown', 'dead', 'conceding', 'extras'])}

      {section('reading')}
      {list('reading', ['notation', 'pips', 'ids'])}

      {section('controls')}
      {list('controls', ['tap', 'drag', 'confirm', 'menu', 'orders', 'keyboard'])}
    </Article>
  );
}

import { Scores, type Scoring } from '@turnstone/card-table/tricks';
import { at, eachForItself } from '@turnstone/engine';
import { limits, type Row, type View } from '@turnstone/hearts';
import { useTranslations } from 'next-intl';

export function useScoring({ options }: View): Scoring<Row> {
  const t = useTranslations('hearts.scores');

  function detail({ hearts, queen, jack, moon }: Row, seat: number): string {
    const count = at(hearts, seat);
    const penalties = [count > 0 && t('hearts', { count }), queen === seat && t('queen')];
    const taken = [...(moon === seat ? [t('moon')] : penalties), jack === seat && t('jack')];
    return taken.filter(Boolean).join(' · ');
  }

  return {
    sides: eachForItself(limits.seats),
    goal: t('goal', { target: options.target }),
    detail,
    footnote: ({ moon }, seat) => (moon === seat ? t('moon') : ''),
  };
}

export function FinalScores({ view, names }: { view: View; names: string[] }) {
  return <Scores sheet={view.sheet} names={names} scoring={useScoring(view)} />;
}

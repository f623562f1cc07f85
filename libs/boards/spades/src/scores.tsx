import { Scores, type Scoring } from '@turnstone/card-table/tricks';
import { at } from '@turnstone/engine';
import { limits, NIL, sides, type Row, type View } from '@turnstone/spades';
import { useTranslations } from 'next-intl';

export function useScoring({ options }: View): Scoring<Row> {
  const t = useTranslations('spades.scores');

  function detail(row: Row, side: number): string {
    const { contract, tricks, bags, bagPenalty } = at(row.sides, side);
    const nils = at(sides(), side).filter((seat) => row.bids[seat] === NIL);
    return [
      contract > 0 && t('contract', { tricks, contract }),
      ...nils.map((seat) => t(row.tricksWon[seat] === 0 ? 'nilMade' : 'nilFailed')),
      bags > 0 && t('bags', { bags }),
      bagPenalty < 0 && t('penalty', { bags: limits.bags, points: -bagPenalty }),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  const goal = t('goal', { target: options.target, floor: -limits.floor });
  return { sides: sides(), goal, detail, footnote: detail };
}

export function FinalScores({ view, names }: { view: View; names: string[] }) {
  return <Scores sheet={view.sheet} names={names} scoring={useScoring(view)} />;
}

import { TrickTable, type Figure } from '@turnstone/card-table/tricks';
import type { CardOrder } from '@turnstone/cards';
import { at, type Seat } from '@turnstone/engine';
import { playableCards, sideIndexOf, TRUMPS } from '@turnstone/spades';
import type { Action, Event, View } from '@turnstone/spades';
import type { BoardProps } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useScoring } from '../scores';
import { useBidding } from './bidding';
import { SideNote } from './side-note';

export function Board(props: BoardProps<View, Action, Event, CardOrder>) {
  const { view, names } = props;
  const t = useTranslations('spades.seat');
  const isBidding = view.phase === 'bidding';

  function tally(seat: Seat): Figure {
    const [bid, won] = [view.bids[seat] ?? null, at(view.tricksWon, seat)];
    if (bid === null) return { text: '…', label: t('noBid') };
    if (isBidding) return { text: t('bid', { bid }), label: t('bidInFull', { bid }) };
    return { text: t('tricks', { won, bid }), label: t('tricksInFull', { won, bid }) };
  }

  const dealer: Figure = { text: t('dealer'), label: t('dealer') };
  const own = sideIndexOf(view.seat ?? 0);
  return (
    <TrickTable
      {...props}
      suit={TRUMPS}
      playable={playableCards(view.hand, view)}
      phase={useBidding(props)}
      scoring={useScoring(view)}
      figuresOf={(seat) => [tally(seat), ...(isBidding && seat === view.dealer ? [dealer] : [])]}
      notes={[
        <SideNote key="own" view={view} names={names} side={own} />,
        <SideNote key="other" view={view} names={names} side={1 - own} />,
      ]}
    />
  );
}

import { foreseePlay } from '@turnstone/card-table/tricks';
import { highestBid, playableCards, type Action, type View } from '@turnstone/spades';

export function foresee(view: View, action: Action): View {
  if (action.type === 'play') return foreseePlay(view, action.card, playableCards(view.hand, view));
  const { seat, bids } = view;
  const mayBid = view.phase === 'bidding' && seat !== null && view.toAct.includes(seat);
  if (!mayBid || action.tricks > highestBid(bids, seat)) return view;
  return { ...view, bids: bids.with(seat, action.tricks), toAct: [] };
}

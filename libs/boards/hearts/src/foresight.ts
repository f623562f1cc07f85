import { foreseePlay, withoutCard } from '@turnstone/card-table/tricks';
import { sortCards } from '@turnstone/cards';
import { limits, playableCards, type Action, type View } from '@turnstone/hearts';

export function foresee(view: View, { type, card }: Action): View {
  if (type === 'play') return foreseePlay(view, card, playableCards(view.hand, view));
  const mayPass = view.phase === 'passing' && view.passed.length < limits.pass;
  if (!mayPass || !view.hand.includes(card)) return view;
  return { ...withoutCard(view, card), passed: sortCards([...view.passed, card]) };
}

import { useReasons, useTrickWording } from '@turnstone/card-table/tricks';
import { at } from '@turnstone/engine';
import { partnerOf, sides, type Action, type Event, type View } from '@turnstone/spades';
import type { Wording } from '@turnstone/ui';
import { useTranslations } from 'next-intl';

export function useWording(names: string[]): Wording<View, Action, Event> {
  const t = useTranslations('spades');
  const tricks = useTrickWording('spades', names);
  const explanation = useReasons('spadesReview');

  function event(event: Event): string {
    switch (event.type) {
      case 'dealt':
        return t('event.dealt', { deal: event.deal, name: at(names, event.dealer) });
      case 'bid':
        return t('event.bid', { name: at(names, event.seat), tricks: event.tricks });
      case 'took':
        return event.breaksNil
          ? t('event.breaksNil', { name: at(names, event.seat) })
          : tricks.event(event);
      case 'scored': {
        const pairs = sides().map((seats) => seats.map((seat) => at(names, seat)).join(' & '));
        return tricks.scored(pairs, event.row);
      }
      default:
        return tricks.event(event);
    }
  }

  function prompt(view: View): string {
    const [seat] = view.toAct;
    if (view.phase !== 'bidding' || seat === undefined) return tricks.prompt(view);
    if (seat !== view.seat) return t('prompt.waiting', { name: at(names, seat) });
    const bid = view.bids[partnerOf(seat)] ?? null;
    return bid === null ? t('prompt.bid') : t('prompt.bidAfter', { bid });
  }

  const action = (action: Action) =>
    action.type === 'play' ? tricks.play(action.card) : t('action.bid', { tricks: action.tricks });

  return { event, prompt, action, refusal: tricks.refusal, explanation };
}

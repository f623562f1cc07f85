import { useCardNames } from '@turnstone/card-table';
import { capitalised, useReasons, useTrickWording } from '@turnstone/card-table/tricks';
import { at } from '@turnstone/engine';
import { limits, receiverOf, type Action, type Event, type View } from '@turnstone/hearts';
import type { Wording } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';

export function useWording(names: string[]): Wording<View, Action, Event> {
  const t = useTranslations('hearts');
  const format = useFormatter();
  const { definite } = useCardNames();
  const tricks = useTrickWording('hearts', names);
  const explanation = useReasons('heartsReview');

  function event(event: Event): string {
    switch (event.type) {
      case 'dealt':
        return t('event.dealt', { deal: event.deal, direction: event.direction });
      case 'chose': {
        const name = at(names, event.seat);
        return event.card
          ? t('event.choseSeen', { name, card: definite(event.card) })
          : t('event.chose', { name, count: event.count });
      }
      case 'exchanged':
        return t('event.exchanged', { direction: event.direction });
      case 'received':
        return t('event.received', {
          name: at(names, event.seat),
          from: at(names, event.from),
          cards: format.list(event.cards.map(definite)),
        });
      case 'took':
        return event.points === 0
          ? tricks.event(event)
          : t('event.took', { name: at(names, event.seat), points: event.points });
      case 'scored': {
        const { moon } = event.row;
        const scores = tricks.scored(names, event.row);
        return moon === null ? scores : t('event.moon', { name: at(names, moon), scores });
      }
      default:
        return tricks.event(event);
    }
  }

  function prompt(view: View): string {
    const { seat, direction, toAct } = view;
    const isOwn = seat !== null && toAct.includes(seat);
    if (view.phase !== 'passing') {
      const opens = isOwn && view.tricks.length + view.trick.cards.length === 0;
      return opens ? t('prompt.open') : tricks.prompt(view);
    }
    if (!isOwn) return t('prompt.passing', { count: toAct.length, name: at(names, at(toAct, 0)) });
    const name = at(names, receiverOf(seat, direction));
    return t('prompt.pass', { count: limits.pass - view.passed.length, name });
  }

  const action = ({ type, card }: Action) =>
    type === 'play' ? tricks.play(card) : capitalised(t('action.pass', { card: definite(card) }));

  return { event, prompt, action, refusal: tricks.refusal, explanation };
}

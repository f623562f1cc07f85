import { notationOf, type Action, type Event, type View } from '@turnstone/backgammon';
import { messagesFrom, type Wording } from '@turnstone/ui';
import { useTranslations } from 'next-intl';

export const messages = messagesFrom({ en: () => import('./messages/en.json') });

export function useWording(names: string[]): Wording<View, Action, Event> {
  const t = useTranslations('backgammonBoard');
  return {
    event: ({ type }) => type,
    prompt: ({ toAct }) => t('prompt', { name: toAct.map((seat) => names[seat]).join() }),
    action: (action) => (action.type === 'play' ? notationOf(action.steps) : action.type),
    refusal: () => undefined,
  };
}

import { at, type Viewer } from '@turnstone/engine';
import type { Wording } from '@turnstone/ui';
import { isDragonId } from '@turnstone/underlings';
import type { Action, Decision, Event, View } from '@turnstone/underlings';
import { useMemo } from 'react';
import { wordAction } from './actions';
import { wordEvent } from './events';
import { useExplanation } from './explanations';
import { useVocabulary, type Vocabulary } from './vocabulary';

const OPTIONAL: Decision['kind'][] = ['place', 'place-more', 'remove-elements', 'release-egg'];

export function useWording(names: string[], viewer: Viewer): Wording<View, Action, Event> {
  const words = useVocabulary();
  const explanation = useExplanation(names);
  return useMemo(() => {
    const { t } = words;
    return {
      event: (event) => wordEvent(words, names, event),

      action: (action, view) => wordAction(words, names, action, view),

      prompt({ decision, ending }) {
        if (!decision) return t(`ending.${ending ?? 'last-round'}`);
        return t(decision.seat === viewer ? 'prompt.yours' : 'prompt.theirs', {
          name: at(names, decision.seat),
          optional: String(OPTIONAL.includes(decision.kind)),
          task: wordTask(words, names, decision),
        });
      },

      explanation,

      refusal(code, params) {
        if (!words.has(`refusal.${code}`)) return undefined;
        const { color, dragon, temperature, seat } = params;
        return t(`refusal.${code}`, {
          ...params,
          ...(color && { color: t(`color.${color}`) }),
          ...(temperature && { temperature: t(`temperature.${temperature}`) }),
          ...(isDragonId(dragon) && { dragon: words.dragon(dragon) }),
          ...(typeof seat === 'number' && { name: at(names, seat) }),
        });
      },
    };
  }, [words, explanation, names, viewer]);
}

/** What must be done, in the infinitive, so that it can follow "you" as well as a name. */
function wordTask(words: Vocabulary, names: string[], decision: Decision): string {
  return words.t(`task.${decision.kind}`, {
    ...('dragon' in decision && { dragon: words.dragon(decision.dragon) }),
    ...('color' in decision && { element: words.element(decision.color) }),
    ...('left' in decision && { left: decision.left, keep: String(decision.keep) }),
    ...('depth' in decision && { number: decision.depth + 1 }),
    ...('partner' in decision && { partner: at(names, decision.partner) }),
    ...('offered' in decision && { offered: words.dragon(decision.offered) }),
  });
}

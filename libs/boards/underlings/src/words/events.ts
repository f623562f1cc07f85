import { at } from '@turnstone/engine';
import { dragonOf, type Event } from '@turnstone/underlings';
import { wordEffect } from './effects';
import type { Vocabulary } from './vocabulary';

/** One line of the log. */
export function wordEvent(words: Vocabulary, names: string[], event: Event): string {
  const { t } = words;
  const say = (values = {}, key: string = event.type) =>
    t(`event.${key}`, { ...commonValues(words, names, event), ...values });

  switch (event.type) {
    case 'round-started':
      return say({ round: event.round, leader: at(names, event.leader) });
    case 'phase-started':
      return say({ phase: t(`phase.${event.phase}`) });
    case 'game-ended':
      return t(`ending.${event.ending}`);
    case 'element-drawn':
      return event.source.at === 'dragon'
        ? say({ dragon: words.dragon(event.source.dragon) }, 'element-granted')
        : say({ random: String(event.random) });
    case 'element-placed':
      return event.as === event.color ? say() : say({ as: words.color(event.as) }, 'joker-placed');
    case 'element-removed':
      return say({ kept: String(event.kept) });
    case 'handler-moved':
      return say({ forced: String(event.forced), place: words.place('to', event.to) });
    case 'handler-stayed':
      return say({ place: words.place('at', event.place) });
    case 'handler-lost':
      return say({ place: words.place('at', event.from) });
    case 'handler-gained':
      return say({ cause: event.cause });
    case 'hatched':
      return say({ points: t('points', { count: dragonOf(event.dragon).points }) });
    case 'dragons-traded':
      return say({
        gave: words.dragon(event.gave),
        got: event.got ? words.dragon(event.got) : t('nothing'),
      });
    case 'deck-peeked':
      return event.dragons
        ? say({ dragons: words.and(event.dragons.map(words.dragon)) }, 'deck-seen')
        : say({ count: event.count });
    case 'card-put-back':
      return say({
        card: event.dragon ? words.dragon(event.dragon) : t('aCard'),
        number: event.depth + 1,
      });
    default:
      return say();
  }
}

/** A field means the same in every event that has it. */
function commonValues(words: Vocabulary, names: string[], event: Event) {
  return {
    ...('seat' in event && { name: at(names, event.seat) }),
    ...('rival' in event && { rival: at(names, event.rival) }),
    ...('partner' in event && { partner: at(names, event.partner) }),
    ...('dragon' in event && event.dragon && { dragon: words.dragon(event.dragon) }),
    ...('color' in event && { element: words.element(event.color) }),
    ...('colors' in event && { elements: words.elements(event.colors) }),
    ...('elements' in event && { elements: words.elements(event.elements) }),
    ...('effect' in event && { effect: wordEffect(words, event.effect) }),
    ...('slot' in event && { number: event.slot + 1 }),
    ...('due' in event && { due: event.due }),
  };
}

import { at } from '@turnstone/engine';
import { clockwiseFrom, COLORS } from '@turnstone/underlings';
import type { Action, DragonId, Place, View } from '@turnstone/underlings';
import type { Vocabulary } from './vocabulary';

/** What an action does, in a phrase. `view` is from before it, and says what was being asked. */
export function wordAction(words: Vocabulary, names: string[], action: Action, view: View): string {
  const { decision } = view;
  if (!decision) return '';
  const say = (key: string, values = {}) =>
    capitalised(
      words.t(`action.${key}`, {
        ...valuesOf(words, action, view),
        ...('partner' in decision && { partner: at(names, decision.partner) }),
        ...('depth' in decision && { number: decision.depth + 1 }),
        ...('keep' in decision && { keep: String(decision.keep) }),
        ...values,
      }),
    );
  const toRing = (index: number) => ({ place: words.place('to', { at: 'ring', index }) });

  switch (action.type) {
    case 'enter-ring':
      return say('enter', toRing(action.index));
    case 'enter-tower':
      return say('enter', { place: words.place('to', { at: 'tower' }) });
    case 'stay':
      return action.at === 'ring'
        ? say('advance', toRing(clockwiseFrom(action.index)))
        : say('stay');
    case 'place':
      return action.as ? say('place-joker', { as: words.color(action.as) }) : say('place');
    case 'stop':
      return say(`stop-${decision.kind}`);
    case 'choose-rival':
      return say(decision.kind, { rival: at(names, action.seat) });
    case 'choose-egg':
    case 'choose-handler':
    case 'choose-dragon':
      return say(decision.kind);
    default:
      return say(action.type);
  }
}

/** A field means the same in every action that has it. */
function valuesOf(words: Vocabulary, action: Action, view: View) {
  const card = 'slot' in action ? view.ground[action.slot] : undefined;
  const id = 'dragon' in action ? action.dragon : card && 'dragon' in card && card.dragon;
  const dragon = id ? wordDragon(words, id) : '';
  const space = 'space' in action && card?.kind === 'egg' && card.spaces[action.space];
  return {
    dragon,
    ...('color' in action && { element: words.element(action.color) }),
    ...('at' in action && { place: wordPlace(words, action, dragon) }),
    ...(space && {
      space: words.t('action.space', {
        dragon,
        number: action.space + 1,
        color: words.color(space.color),
      }),
    }),
  };
}

/** Some cards share a name. Their ids end in the colour that they need most of. */
function wordDragon(words: Vocabulary, id: DragonId): string {
  const color = COLORS.find((name) => id.endsWith(`-${name}`));
  return color ? `${words.dragon(id)} (${words.color(color)})` : words.dragon(id);
}

/** An egg goes by its dragon, which also tells two handlers in an incubator apart. */
function wordPlace(words: Vocabulary, place: Place, dragon: string): string {
  return place.at === 'egg' || place.at === 'incubator'
    ? words.t('action.onEgg', { dragon })
    : words.place('at', place);
}

/** A German phrase can begin with the article of an element. */
function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

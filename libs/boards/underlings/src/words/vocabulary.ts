import { at } from '@turnstone/engine';
import { COLORS, dragonOf, RING } from '@turnstone/underlings';
import type { Color, DragonId, Pile, Place } from '@turnstone/underlings';
import { useFormatter, useTranslations } from 'next-intl';
import { useMemo } from 'react';

type Translate = (key: string, values?: Record<string, string | number>) => string;

/** The game's nouns in the reader's language, from which every sentence is put together. */
export interface Vocabulary {
  t: Translate;
  /** Whether there is a message with this key. */
  has: (key: string) => boolean;
  /** "a, b and c" */
  and: (items: string[]) => string;
  /** "a, b or c" */
  or: (items: string[]) => string;
  color: (color: Color) => string;
  /** "a red element" */
  element: (color: Color) => string;
  /** "red space" */
  space: (color: Color) => string;
  /** "2 red" */
  amount: (color: Color, count: number) => string;
  /** "2 red and 1 blue" */
  elements: (elements: Pile | readonly Color[]) => string;
  dragon: (id: DragonId) => string;
  place: (preposition: 'to' | 'at', place: Place) => string;
}

export function useVocabulary(): Vocabulary {
  const t = useTranslations('underlings');
  const format = useFormatter();
  return useMemo(() => vocabularyOf(t, (items, type) => format.list(items, { type })), [t, format]);
}

function vocabularyOf(
  t: Translate & Pick<Vocabulary, 'has'>,
  list: (items: string[], type: Intl.ListFormatType) => string,
): Vocabulary {
  const and = (items: string[]) => list(items, 'conjunction');
  const color = (name: Color) => t(`color.${name}`);
  // A message gets the colour's key too, so that a language can make the adjective agree.
  const colored = (key: string, name: Color, count = 1) =>
    t(key, { color: name, word: color(name), count });

  return {
    t,
    has: (key) => t.has(key),
    and,
    or: (items) => list(items, 'disjunction'),
    color,
    element: (name) => colored('element', name),
    space: (name) => colored('space', name),
    amount: (name, count) => colored('amount', name, count),

    elements(elements) {
      const countOf = (name: Color) =>
        'red' in elements ? elements[name] : elements.filter((other) => other === name).length;
      const held = COLORS.filter((name) => countOf(name) > 0);
      if (held.length === 0) return t('nothing');
      return and(held.map((name) => colored('amount', name, countOf(name))));
    },

    dragon(id) {
      // Legendary dragons have proper names. The others are described by their ids.
      const [breed = '', build] = id.split('-');
      return build ? t(`breed.${breed}`, { build: t(`build.${build}`) }) : dragonOf(id).name;
    },

    place: (preposition, place) =>
      t(`${preposition}.${place.at}`, {
        ...(place.at === 'egg' && { number: place.slot + 1 }),
        ...(place.at === 'ring' && {
          number: place.index + 1,
          color: color(at(RING, place.index)),
        }),
      }),
  };
}

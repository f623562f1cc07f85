import { at, type Seat, type Viewer } from '@turnstone/engine';
import { claimantOf, dragonOf, isSpaceComplete, shortfallOf } from '@turnstone/underlings';
import type { View } from '@turnstone/underlings';
import { wordEffects } from './effects';
import type { Vocabulary } from './vocabulary';

interface Reader {
  view: View;
  viewer: Viewer;
  names: string[];
  words: Vocabulary;
  /** For each slot, who can finish its egg. */
  finishers: Seat[][];
}

/** Once handlers have moved, an unclaimed egg that is finished can only hatch wild. */
export function wouldHatchWild(view: View, slot: number): boolean {
  return view.phase === 'place' && claimantOf(view, slot) === undefined;
}

/** All that a card in the Hatching Ground shows, for those who can't see it. */
export function wordSlot(reader: Reader, slot: number): string {
  const { view, words, names } = reader;
  const { t } = words;
  const card = at(view.ground, slot);
  if (card.kind === 'empty') return t('table.empty');
  const dragon = words.dragon(card.dragon);
  if (card.kind === 'wild') return `${t('table.wild')}, ${dragon}`;

  const { points, temperature, family, domestic, wild } = dragonOf(card.dragon);
  const claimant = claimantOf(view, slot);
  const facts = [
    t('table.egg', { number: slot + 1, dragon }),
    t('points', { count: points }),
    t(`temperature.${temperature}`),
    t(`family.${family}`),
    claimant === undefined
      ? t('table.unclaimed')
      : t('table.claimed', { name: at(names, claimant) }),
    t('table.filled', {
      done: card.spaces.filter(isSpaceComplete).length,
      all: card.spaces.length,
    }),
  ];
  return [
    `${facts.join(', ')}.`,
    ...wordFinishers(reader, slot),
    `${t('card.domestic')}: ${wordEffects(words, domestic)}`,
    `${t('card.wild')}: ${wordEffects(words, wild)}`,
  ].join(' ');
}

/** What an egg lacks, for its claimant or else for the viewer, and who can finish it. */
export function wordEggOutlook(reader: Reader, slot: number): string {
  const { view, viewer, names, words } = reader;
  const card = view.ground[slot];
  const seat = claimantOf(view, slot) ?? viewer;
  if (card?.kind !== 'egg') return '';
  const finishers = wordFinishers(reader, slot);
  if (seat === 'spectator') return finishers.join(' ');
  const lacking = shortfallOf(view, seat, [card]);
  const values = { name: at(names, seat), elements: words.elements(lacking) };
  const lack = words.t(seat === viewer ? 'outlook.youLack' : 'outlook.lacks', values);
  return [...(lacking.length > 0 ? [lack] : []), ...finishers].join(' ');
}

function wordFinishers({ view, viewer, names, words, finishers }: Reader, slot: number): string[] {
  const { t } = words;
  const seats = at(finishers, slot);
  const rivals = seats.filter((seat) => seat !== viewer).map((seat) => at(names, seat));
  return [
    rivals.length < seats.length && t('outlook.youFinish'),
    rivals.length > 0 && t('outlook.finish', { names: words.and(rivals), count: rivals.length }),
    seats.length > 0 && wouldHatchWild(view, slot) && t('outlook.wild'),
  ].filter((sentence) => typeof sentence === 'string');
}

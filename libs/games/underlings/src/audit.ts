import { at } from '@turnstone/engine';
import { fullBag } from './bag';
import { COLORS, indexOfColor } from './colors';
import { DRAGONS, type DragonId } from './dragons';
import { copyPile, type Pile } from './pile';
import type { State } from './state';
import { MIN_HANDLERS, tableSizeOf } from './table-size';

const BOX = countsOf(fullBag());
const CARD_NUMBERS = new Map(DRAGONS.map(({ id }, number) => [id, number]));

/** All 100 elements and all 90 cards are in exactly one place, and handlers stand where they can. */
export function audit(state: State): string | undefined {
  return auditElements(state) ?? auditCards(state) ?? auditHandlers(state);
}

function auditElements({ bag, players, ground }: State): string | undefined {
  if (isOverdrawn(bag) || players.some(({ elements }) => isOverdrawn(elements))) {
    return 'a pile holds fewer than no elements of some colour';
  }
  const loose = copyPile(bag);
  for (const { elements } of players) addTo(loose, elements);
  const found = countsOf(loose);
  for (const card of ground) {
    if (card.kind !== 'egg') continue;
    for (const { elements } of card.spaces) {
      for (const { color } of elements) {
        const index = indexOfColor(color);
        found[index] = at(found, index) + 1;
      }
    }
  }
  const wrong = found.findIndex((count, index) => count !== BOX[index]);
  if (wrong < 0) return undefined;
  return `there are ${at(found, wrong)} ${at(COLORS, wrong)} elements, not ${at(BOX, wrong)}`;
}

// These three spell the colours out, for the reason that pile.ts gives.

/** In the order of `COLORS`. */
function countsOf({ red, yellow, blue, orange, green, purple, black, white }: Pile): number[] {
  return [red, yellow, blue, orange, green, purple, black, white];
}

function addTo(sum: Pile, pile: Pile): void {
  sum.red += pile.red;
  sum.yellow += pile.yellow;
  sum.blue += pile.blue;
  sum.orange += pile.orange;
  sum.green += pile.green;
  sum.purple += pile.purple;
  sum.black += pile.black;
  sum.white += pile.white;
}

function isOverdrawn({ red, yellow, blue, orange, green, purple, black, white }: Pile): boolean {
  return Math.min(red, yellow, blue, orange, green, purple, black, white) < 0;
}

function auditCards(state: State): string | undefined {
  const cards = cardsOf(state);
  if (cards.length !== DRAGONS.length) return `there are ${cards.length} cards`;

  const seen = new Array<boolean>(cards.length);
  for (const card of cards) {
    const number = CARD_NUMBERS.get(card);
    if (number === undefined) return `${card} is not a card`;
    if (seen[number]) return `${card} is in two places`;
    seen[number] = true;
  }
  return undefined;
}

function cardsOf({ deck, leftOut, ground, players }: State): DragonId[] {
  const cards = deck.concat(leftOut);
  for (const card of ground) if (card.kind !== 'empty') cards.push(card.dragon);
  for (const { dragons, incubator } of players) {
    for (const dragon of dragons) cards.push(dragon);
    for (const { dragon } of incubator) cards.push(dragon);
  }
  return cards;
}

function auditHandlers(state: State): string | undefined {
  const { maxHandlers } = tableSizeOf(state);
  const claimed: number[] = [];
  for (const { handlers, incubator } of state.players) {
    const { length } = handlers;
    if (length < MIN_HANDLERS || length > maxHandlers) return `a player has ${length} handlers`;
    for (const { place } of handlers) {
      if (place.at === 'incubator' && !incubator.some(({ dragon }) => dragon === place.dragon)) {
        return 'a handler incubates an egg that is gone';
      }
      if (place.at !== 'egg') continue;
      if (state.ground[place.slot]?.kind !== 'egg')
        return 'a handler stands on an egg that is gone';
      if (claimed.includes(place.slot)) return `two handlers claim slot ${place.slot}`;
      claimed.push(place.slot);
    }
  }
  return undefined;
}

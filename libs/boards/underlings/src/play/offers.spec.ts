import { legalActions, type Color, type Egg, type View } from '@turnstone/underlings';
import { tableAfter } from '../tutorial/lessons';
import { cardOffers, dockOffers, finishesEgg } from './offers';

const eggOf = (...colors: Color[]): Egg => ({
  kind: 'egg',
  dragon: 'tiamat',
  spaces: colors.map((color) => ({ color, elements: [] })),
});

/** Seat 0 has a red and a yellow element, and a handler on each of the first two `eggs`. */
function turn(kind: 'move' | 'place', ...eggs: Egg[]): View {
  const { view } = tableAfter(0);
  view.players[0].handlers.forEach((handler, slot) => (handler.place = { at: 'egg', slot }));
  return { ...view, ground: eggs, phase: kind, decision: { kind, seat: 0 } };
}

const docked = (view: View) => dockOffers(view, legalActions(view, 0));
const place = (slot: number, space: number, color: Color) =>
  ({ type: 'place', slot, space, color }) as const;

it('offers placements on the player’s own eggs alone, and like spaces once', () => {
  const view = turn('place', eggOf('red', 'red', 'blue'), eggOf('blue'), eggOf('red'));
  expect(docked(view)).toEqual([place(0, 0, 'red')]);
});

it('puts first what finishes an egg, then what fills a space, then the start of a mix', () => {
  const view = turn('place', eggOf('green', 'red'), eggOf('orange'));
  expect(docked(view)).toEqual([
    place(1, 0, 'red'),
    place(1, 0, 'yellow'),
    place(0, 1, 'red'),
    place(0, 0, 'yellow'),
  ]);
});

it('says that a mix finishes an egg only if the rest of it is stored', () => {
  const view = turn('place', eggOf('orange'), eggOf('green'));
  expect([0, 1].map((slot) => finishesEgg(view, 0, place(slot, 0, 'yellow')))).toEqual([
    true,
    false,
  ]);
});

it('offers staying on an egg in the dock, and leaving it on its card alone', () => {
  const view = turn('move', eggOf('red'), eggOf('blue'));
  expect(docked(view).map(({ type }) => type)).toEqual(['stay', 'stay']);
  expect(cardOffers(legalActions(view, 0), 1)).toEqual([
    { type: 'stay', at: 'egg', slot: 1 },
    { type: 'rest', at: 'egg', slot: 1 },
  ]);
});

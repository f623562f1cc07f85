import { legalActions, sizeOf, type View } from '@turnstone/underlings';
import { LEARNER, LESSONS, tableAfter } from '../tutorial/lessons';
import { carriesOn, foresee, warningOf } from './foresight';

function lesson(text: string) {
  const index = LESSONS.findIndex((one) => one.text === text);
  return [tableAfter(index).view, LESSONS[index].wants ?? { type: 'pass' }] as const;
}

const stored = (view: View) => sizeOf(view.players[LEARNER].elements);

it('shows a placed element at once, and leaves the true view alone', () => {
  const [view, action] = lesson('mix');
  const next = foresee(view, action);
  expect(next.ground[0]).toMatchObject({ spaces: [{}, { elements: [{ color: 'red' }] }] });
  expect([stored(view), stored(next)]).toEqual([2, 1]);
});

it('shows a handler on the egg that it claims', () => {
  expect(foresee(...lesson('claim')).players[LEARNER].handlers[0].place).toMatchObject({
    at: 'egg',
    slot: 0,
  });
});

it('shows a chosen element, but invents no random one', () => {
  const [view, take] = lesson('draw');
  expect(stored(foresee(view, take))).toBe(stored(view) + 1);
  expect(foresee(view, { type: 'draw-random' })).toEqual(view);
});

it('finds the chain that a placement sets off, and none for a harmless one', () => {
  expect(warningOf(...lesson('wild'))).toMatchObject({ certain: [3, 4, 5], possible: [] });
  expect(warningOf(...lesson('finish'))).toBeUndefined();
});

it('knows when a turn goes on', () => {
  const [[unmixed, red], [halfMixed, yellow]] = [lesson('mix'), lesson('mixMore')];
  expect(carriesOn(unmixed, red)).toBe(true);
  expect(carriesOn(halfMixed, yellow)).toBe(false);
});

it('offers nothing to a seat that is not to act', () => {
  const [view] = lesson('claim');
  expect(legalActions(view, 1)).toEqual([]);
});

import { LESSONS } from './lessons';
import { doneAt, hashAfter } from './place';

it('comes back to every lesson', () => {
  const places = [...LESSONS.keys()];
  expect(places.map(hashAfter).map(doneAt)).toEqual(places);
});

it('starts afresh once it is finished', () => {
  expect(doneAt(hashAfter(LESSONS.length))).toBe(0);
});

it.each(['#main', '#lesson-0', '#lesson-99', '#lesson-2.5'])('starts afresh at %s', (hash) => {
  expect(doneAt(hash)).toBe(0);
});

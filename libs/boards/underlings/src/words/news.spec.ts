import type { Event } from '@turnstone/underlings';
import { newsInBrief } from './news';

const passed = (seat: number): Event => ({ type: 'passed', seat });
const hatched: Event = { type: 'hatched', seat: 0, dragon: 'tiamat' };

it('tells the last two events, but for the start of a phase', () => {
  const events: Event[] = [
    passed(0),
    passed(1),
    passed(2),
    { type: 'phase-started', phase: 'hatch' },
  ];
  expect(newsInBrief(events)).toEqual([passed(2), passed(1)]);
});

it('keeps a hatching in sight after lesser events', () => {
  expect(newsInBrief([hatched, passed(0), passed(1)])).toEqual([passed(1), hatched]);
});

it('has nothing to tell at the start', () => {
  expect(newsInBrief([])).toEqual([]);
});

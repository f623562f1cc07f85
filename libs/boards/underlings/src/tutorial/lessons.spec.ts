import { locales } from '@turnstone/ui';
import { keysOf } from '../../../../ui/test/render';
import { LEARNER, LESSONS, tableAfter } from './lessons';
import { messages } from './messages';

const tables = [...LESSONS.keys(), LESSONS.length].map(tableAfter);

it('runs through the real rules, always coming back to the learner', () => {
  expect(tables.map(({ view }) => view.decision?.seat)).toEqual(tables.map(() => LEARNER));
});

it('starts with the red and the yellow that the coach speaks of', () => {
  expect(tables[0].view.players[LEARNER].elements).toMatchObject({ red: 1, yellow: 1 });
});

it('ends with a dragon of the learner’s own, and three wild ones', () => {
  const { view } = tableAfter(LESSONS.length);
  expect(view.players[LEARNER].dragons).toEqual(['brimstone-whelp']);
  expect(view.ground.filter(({ kind }) => kind === 'wild')).toHaveLength(3);
});

it.each(locales)('has a text for every lesson in %s', async (locale) => {
  const wanted = [...LESSONS, { text: 'finished' }].flatMap(({ text }) =>
    ['title', 'text'].map((part) => `underlingsTutorial.${text}.${part}`),
  );
  expect(keysOf(await messages(locale))).toEqual(expect.arrayContaining(wanted));
});

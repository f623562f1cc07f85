import { hearts } from '@turnstone/hearts';
import { locales } from '@turnstone/ui';
import { follow } from '../../../card-table/src/guides/script';
import { viewsOf } from '../../../card-table/test/lessons';
import { render } from '../../../ui/test/render';
import * as rules from './entries/rules';
import * as tutorial from './entries/tutorial';
import { script } from './tutorial/script';

const views = viewsOf(script);

it('has a lesson whose deal goes by the rules, and as the coach says', () => {
  expect(hearts.audit(script.opening)).toBeUndefined();
  expect(views.lead.received).toContain('QS');
  expect(views.trick.lastTrick).toMatchObject({ taker: 3, cards: ['2C', 'KC', '5C', 'AC'] });
  expect(views.duck.trick.cards).toEqual(['9D']);
  expect(views.queen).toMatchObject({
    broken: false,
    trick: { leader: 1, cards: ['7C', 'JC', '6C'] },
  });
  expect(views.moon.points).toEqual([0, 0, 13, 4]);
  expect(views.over.lastTrick).toMatchObject({ taker: 1, cards: ['AH', '7H', '6H', '10D'] });
  expect(views.finished).toMatchObject({ phase: 'over', totals: [0, 7, 15, 4] });
});

describe('a learner', () => {
  const { start, goOn, act } = follow(script);
  const passing = goOn(start);
  const pass = (card) => ({ type: 'pass', card });

  it('may pass the three cards in any order', () => {
    expect(['AH', 'KS', 'AS'].map(pass).reduce(act, passing).done).toBe(2);
  });

  it('gets no further with another card, or by pressing on', () => {
    expect(act(passing, pass('3S'))).toBeUndefined();
    expect(goOn(passing)).toBe(passing);
  });
});

it.each(locales)('has all the words of its guides in %s', async (locale) => {
  const texts = await tutorial.messages(locale);
  expect(Object.keys(texts.heartsTutorial)).toEqual(Object.keys(views));
  expect(render(<tutorial.default />, locale, texts)).toContain(texts.heartsTutorial.goal.title);
  expect(render(<rules.default />, locale, await rules.messages(locale))).toMatch(
    /^<article[^>]*><h2>/,
  );
});

import { spades } from '@turnstone/spades';
import { locales } from '@turnstone/ui';

import { viewsOf } from '../../../card-table/test/lessons';
import { render } from '../../../ui/test/render';
import * as rules from './entries/rules';
import * as tutorial from './entries/tutorial';
import { script } from './tutorial/script';

const views = viewsOf(script);

it('has a lesson whose deal goes by the rules, and as the coach says', () => {
  expect(spades.audit(script.opening)).toBeUndefined();
  expect(views.contract.bids).toEqual([4, 2, 3, 3]);
  expect(views.partner.trick).toEqual({ leader: 1, cards: ['4D', 'AD', '3D'] });
  expect(views.trump).toMatchObject({ broken: false, trick: { cards: ['AC'] } });
  expect(views.last).toMatchObject({
    tricksWon: [4, 3, 4, 1],
    trick: { cards: ['8D', '9S', 'JH'] },
  });
  expect(views.finished).toMatchObject({ phase: 'over', totals: [72, -50], bags: [2, 0] });
});

it.each(locales)('has all the words of its guides in %s', async (locale) => {
  const texts = await tutorial.messages(locale);
  expect(Object.keys(texts.spadesTutorial)).toEqual(Object.keys(views));
  expect(render(<tutorial.default />, locale, texts)).toContain(texts.spadesTutorial.goal.title);
  expect(render(<rules.default />, locale, await rules.messages(locale))).toMatch(
    /^<article[^>]*><h2>/,
  );
});

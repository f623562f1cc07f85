import { locales } from '@turnstone/ui';
import { keysOf, render } from '../../../../ui/test/render';
import Rules, { messages } from './rules';

describe.each(locales)('in %s', (locale) => {
  it('the article has all its texts, and starts below the page’s heading', async () => {
    expect(render(<Rules />, locale, await messages(locale))).toMatch(/^<article[^>]*><h2>/);
  });

  it('the catalogues hold the same messages as in English', async () => {
    expect(keysOf(await messages(locale))).toEqual(keysOf(await messages('en')));
  });
});

import { pagesOf } from '../support/pages';
import { seat } from '../support/table';
import { test } from './tab';

test('every other page is laid out soundly', async ({ tab }) => {
  const seats = ['me', 'bot:easy', 'open'];
  const id = await seat([tab], 'underlings', { seats });
  await tab.site.admin('grant', 'Ann');

  for (const [what, path, awaited] of pagesOf(tab.user, id)) {
    await tab.open(path, awaited);
    await tab.inspect(what);
  }
});

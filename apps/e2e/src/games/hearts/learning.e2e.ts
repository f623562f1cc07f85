import { followLesson } from '../../support/lesson';
import { expect, test } from '../../support/fixtures';

test('a newcomer learns Hearts on a small phone, in the longest words', async ({ visitor }) => {
  const page = await visitor(undefined, { viewport: { width: 360, height: 640 }, locale: 'de-DE' });

  const titles = await followLesson(page, 'hearts');

  expect(titles).toHaveLength(12);
  await expect(page.getByRole('row', { name: /Nord/ }).first()).toContainText('Pik-Dame');
});

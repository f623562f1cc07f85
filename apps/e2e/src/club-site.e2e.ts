import { api, expect, onPhone, register, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { Site } from './support/site';
import { banner, board, button, link, region, sitDown } from './support/table';

const NAME = 'Les Échecs & <Cartes> du Vieux Marché';
const NOTICE = 'Round 2 starts at 8, upstairs. Bring your glass!';

/** Runs in a page. A photo of a phone's size, too busy to be sent as it is. */
function takePhoto() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
  const context = canvas.getContext('2d');
  for (let ring = 400; ring > 0; ring--) {
    context.fillStyle = `hsl(${ring + (ring % 2) * 40} 70% 50%)`;
    context.fill(new Path2D(`M2000 ${1500 - ring * 7} a${ring * 7} ${ring * 7} 0 1 0 1 0`));
  }
  return canvas.toDataURL('image/jpeg', 0.95).split(',')[1];
}

test('an admin makes the site the club’s own, open pages follow, and links unfurl', async ({
  visitor,
}) => {
  const site = await new Site().start();
  try {
    const phone = { ...onPhone, baseURL: site.url };
    const [ada, bob] = [await visitor(undefined, phone), await visitor('Bob', phone)];
    await register(ada, 'Ada');
    await site.admin('grant', 'Ada');
    const running = await sitDown([ada, bob], 'up-and-down');
    await bob.goto('/');
    const upAndDown = bob.getByRole('heading', { name: 'Up and Down' });
    await expect(upAndDown).toBeVisible();

    await ada.goto('/admin');
    await expect(region(ada, 'The site today')).toContainText(
      /Members1and 1 guest.*0 open, 1 playing.*MB.*switched them off/,
    );
    await ada.getByLabel('Notice', { exact: true }).fill(NOTICE);
    await button(ada, 'Pin it').click();
    await ada.getByLabel('What it is called').fill(NAME);
    await ada.getByLabel('Welcome text').fill('Fridays from seven.\nNewcomers are welcome.');
    await ada.getByLabel('Up and Down').uncheck();
    await button(ada, 'Save').click();
    const choose = (name, mimeType, buffer) =>
      ada.getByLabel('Choose a logo').setInputFiles({ name, mimeType, buffer });
    await choose('notes.png', 'image/png', Buffer.from('not a picture'));
    await expect(banner(ada, 'not a picture that can be used')).toBeVisible();
    await choose('photo.jpg', 'image/jpeg', Buffer.from(await ada.evaluate(takePhoto), 'base64'));
    await expect(button(ada, 'Remove the logo')).toBeVisible();
    await inspect(ada, 'the club’s settings');

    await expect(bob).toHaveTitle(new RegExp(`${NAME}$`));
    await expect(bob.getByRole('note')).toHaveText(NOTICE);
    await expect(bob.getByRole('note')).toBeInViewport({ ratio: 1 });
    await expect(bob.getByText('Fridays from seven.')).toBeVisible();
    await expect(upAndDown).toBeHidden();
    await expect(link(bob, NAME).locator('img')).toHaveJSProperty('naturalWidth', 512);
    await inspect(bob, 'a club’s own lobby');
    await bob.goto(`/t/${running}`);
    await expect(board(bob)).toBeVisible();
    await expect(bob.getByRole('note')).toBeHidden();

    const crawler = await visitor(undefined, { baseURL: site.url, javaScriptEnabled: false });
    const unfurl = async (path) => {
      await crawler.goto(path);
      const tags = crawler.locator('head meta[property]');
      return Object.fromEntries(
        await tags.evaluateAll((all) =>
          all.map((tag) => [tag.getAttribute('property'), tag.content]),
        ),
      );
    };
    const open = async (visibility) =>
      (await api(ada, 'POST /api/tables', { game: 'hearts', seats, visibility })).id;
    const seats = ['me', 'open', 'open', 'open'];
    const cup = { name: 'Spring Cup', game: 'hearts', format: 'swiss', tableSize: 4 };
    const { logo } = await api(ada, 'GET /api/club');
    expect(await unfurl(`/t/${await open('public')}`)).toMatchObject({
      'og:title': `Hearts · ${NAME}`,
      'og:image': site.url + logo.url,
    });
    expect(await unfurl(`/e/${(await api(ada, 'POST /api/events', cup)).id}`)).toMatchObject({
      'og:title': `Spring Cup · Hearts · ${NAME}`,
    });
    expect(await unfurl(`/t/${await open('private')}`)).toEqual(await unfurl('/t/made-up'));
    expect(await unfurl('/?invite=abc')).toMatchObject({ 'og:title': NAME });
    await expect(crawler).toHaveTitle(NAME);
    await expect(crawler.getByRole('note')).toHaveText(NOTICE);
    expect(await api(crawler, 'GET /manifest.webmanifest')).toMatchObject({
      name: NAME,
      icons: [{ src: logo.url, sizes: '512x512', type: 'image/jpeg' }],
    });

    await bob.goto('/');
    await button(ada, 'Take it down').click();
    await expect(bob.getByRole('note')).toBeHidden();
  } finally {
    await site.dispose();
  }
});

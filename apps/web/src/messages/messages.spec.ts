import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { BotLevel, CommandType, problemCodes } from '@turnstone/contracts';
import { inLocale, locales } from '@turnstone/ui';
import { siteMessages } from '../data/site-messages';
import { adminTexts } from '../features/admin/texts';
import { emailTexts } from '../features/email/texts';
import { eventTexts } from '../features/events/texts';
import { diceTexts } from '../features/fair-deal/texts';
import { memberTexts } from '../features/members/texts';
import { suggestionTexts } from '../features/player-search/texts';
import { analysisTexts, reviewTextsOf } from '../features/replay/review-texts';
import { tvTexts } from '../features/tv/texts';
import { boards } from '../games/boards';

/** Each message by its dotted key. */
function flatten(messages, prefix = '') {
  return Object.entries(messages).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const isCount = ({ type }) => type === TYPE.pound;

/** The values that a message prints. Languages differ in those that they only choose a form by. */
function printedIn(elements) {
  return elements.flatMap((element) => [
    ...(element.type === TYPE.argument || element.type === TYPE.tag ? [element.value] : []),
    ...(Object.values(element.options ?? {}).some(({ value }) => value.some(isCount))
      ? [element.value]
      : []),
    ...printedIn(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => printedIn(value)),
  ]);
}

const sources = [
  ['the site', async () => ({ messages: siteMessages })],
  ['dice', async () => diceTexts],
  ['the admin’s page', async () => adminTexts],
  ['the TV', async () => tvTexts],
  ['email', async () => emailTexts],
  ['a review’s analysis', async () => analysisTexts],
  ['events', async () => eventTexts],
  ['members', async () => memberTexts],
  ['suggested names', async () => suggestionTexts],
  ...boards.flatMap(({ id, kit, guides, about }) => [
    [
      `the lobby’s card of ${id}`,
      async () => ({ messages: async (locale) => inLocale(about, locale) }),
    ],
    [`the board of ${id}`, async () => (await kit()).default],
    [
      `the orders of ${id}`,
      async () =>
        (await (await kit()).default.orders?.())?.default ?? { messages: async () => ({}) },
    ],
    [`the review of ${id}`, async () => reviewTextsOf((await kit()).default)],
    ...Object.entries(guides).map(([kind, load]) => [`the ${kind} of ${id}`, load]),
  ]),
];

describe.each(sources)('the texts of %s', (_, load) => {
  it.each(locales)('are all there in %s, and well formed', async (locale) => {
    const { messages } = await load();
    const english = new Map(flatten(await messages('en')));
    const texts = new Map(flatten(await messages(locale)));

    expect([...texts.keys()].sort()).toEqual([...english.keys()].sort());
    for (const [key, text] of texts) {
      expect([key, parse(text).length > 0]).toEqual([key, true]);
    }
  });
});

describe('the site’s texts', () => {
  it.each(locales)('print the same values in %s as in English', async (locale) => {
    const printed = async (language) =>
      flatten(await siteMessages(language)).map(([key, text]) => [
        key,
        new Set(printedIn(parse(text))),
      ]);
    expect(new Map(await printed(locale))).toEqual(new Map(await printed('en')));
  });

  it('word every refusal, notice and bot that the server can send', async () => {
    const { problems, notice, seat } = await siteMessages('en');
    expect(Object.keys(problems)).toEqual(expect.arrayContaining([...problemCodes]));
    expect(Object.keys(notice)).toEqual(expect.arrayContaining(CommandType.options));
    expect(Object.keys(seat.bot)).toEqual(BotLevel.options);
  });
});

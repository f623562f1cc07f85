import type { Viewer } from '@turnstone/engine';
import { locales, type Locale } from '@turnstone/ui';
import {
  dragonOf,
  DRAGONS,
  ORDER_REASON_CODES,
  REFUSAL_CODES,
  underlings,
  type Event,
} from '@turnstone/underlings';
import { NAMES, sample } from '../../test/games';
import { keysOf, resultOf } from '../../../../ui/test/render';
import { wordEffects } from './effects';
import { messages } from './messages';
import { useVocabulary } from './vocabulary';
import { useWording } from './wording';

const moments = [
  ...sample(15, 3, ({ state, events }) => [
    state.decision?.kind ?? `${state.ending}`,
    ...events.map((event) => event.type + Object.keys(event).join()),
  ]).values(),
].flat();

/** What seeded games can't be relied on to bring. */
const rareEvents: Event[] = [
  { type: 'mix-spoiled', slot: 0, space: 0, dragon: 'tiamat', colors: ['red', 'blue'] },
  {
    type: 'element-placed',
    seat: 0,
    slot: 0,
    space: 0,
    dragon: 'tyche',
    color: 'black',
    as: 'red',
  },
  { type: 'dragons-traded', seat: 0, partner: 1, gave: 'tyche', got: null },
  { type: 'swarm-arrived', slot: 0, dragon: 'apiara' },
  { type: 'incubation-delayed', seat: 0, dragon: 'tyche', due: 4 },
  { type: 'nothing-drawn', seat: 0, source: { at: 'tower' } },
  { type: 'game-ended', ending: 'no-eggs-left' },
  { type: 'game-ended', ending: 'overrun' },
];
const events = [...moments.flatMap((moment) => moment.events), ...rareEvents];

async function speak(locale: Locale, viewer: Viewer = 0) {
  const texts = await messages(locale);
  return resultOf(() => ({ ...useWording(NAMES, viewer), words: useVocabulary() }), locale, texts);
}

function isWorded(text: string | undefined): boolean {
  return text !== undefined && /^\S.*\S$/.test(text) && !/undefined|NaN|\[object| {2}/.test(text);
}

it('is tried on every kind of event and decision that has a text', async () => {
  const keys = keysOf(await messages('en'));
  const tried = [
    ...events.map(({ type }) => `event.${type}`),
    ...moments.map(({ state }) => `task.${state.decision?.kind}`),
    ...['element-granted', 'joker-placed', 'deck-seen'].map((variant) => `event.${variant}`),
  ].map((key) => `underlings.${key}`);
  expect(keys.filter((key) => /\.(event|task)\./.test(key) && !tried.includes(key))).toEqual([]);
});

describe.each(locales)('in %s', (locale) => {
  it('has the same messages as English', async () => {
    expect(keysOf(await messages(locale))).toEqual(keysOf(await messages('en')));
  });

  it('words every card', async () => {
    const { words } = await speak(locale);
    const texts = DRAGONS.flatMap(({ id, domestic, wild }) => [
      words.dragon(id),
      wordEffects(words, domestic),
      wordEffects(words, wild),
    ]);
    expect(texts.filter((text) => !isWorded(text))).toEqual([]);
  });

  it('words every event', async () => {
    const { event } = await speak(locale);
    expect(events.map(event).filter((text) => !isWorded(text))).toEqual([]);
  });

  it('words every prompt', async () => {
    const { prompt } = await speak(locale);
    const prompts = moments.map(({ state }) => prompt(underlings.view(state, 0)));
    expect(prompts.filter((text) => !isWorded(text))).toEqual([]);
  });

  it('words every refusal of the game, and no other', async () => {
    const { refusal } = await speak(locale);
    const params = {
      color: 'red',
      dragon: 'sky-whelp',
      temperature: 'warm',
      seat: 0,
      maxPoints: 5,
    };
    expect(
      [...REFUSAL_CODES, ...ORDER_REASON_CODES].filter((code) => !isWorded(refusal(code, params))),
    ).toEqual([]);
    expect(refusal('not-your-turn', {})).toBeUndefined();
  });
});

it('calls the dragons in English what their cards do', async () => {
  const { words } = await speak('en');
  expect(DRAGONS.map(({ id }) => words.dragon(id))).toEqual(DRAGONS.map(({ name }) => name));
});

it.each([
  [
    'en',
    'green space',
    'an orange element',
    'Every egg next to it gets 2 green, if there is room.',
  ],
  [
    'fr',
    'case verte',
    'un élément orange',
    'Chaque œuf voisin reçoit 2 verts, s’il y a de la place.',
  ],
  [
    'de',
    'grünes Feld',
    'ein oranges Element',
    'Jedes Nachbar-Ei erhält 2× Grün, soweit Platz ist.',
  ],
] as const)('makes colours agree in %s', async (locale, ...expected) => {
  const { words } = await speak(locale);
  const effect = wordEffects(words, dragonOf('arbor-drake').wild);
  expect([words.space('green'), words.element('orange'), effect]).toEqual(expected);
});

it.each([
  ['move', 'must move a handler'],
  ['place-more', 'may add to the same space, or stop'],
])('tells a duty from an option: %s', async (kind, text) => {
  const { prompt } = await speak('en', 'spectator');
  const prompts = moments
    .filter(({ state }) => state.decision?.kind === kind)
    .map(({ state }) => prompt(underlings.view(state, 0)));
  expect(prompts).toContainEqual(expect.stringContaining(text));
});

it('leaves a player’s name as it is', async () => {
  const { event } = await speak('en');
  expect(event({ type: 'turn-skipped', seat: 1 })).toBe('O’Brien {x} has nothing to place.');
});

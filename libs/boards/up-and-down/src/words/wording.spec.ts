import { eventsFor, firstStep, nextStep, pick, range, seededRandom } from '@turnstone/engine';
import type { Proposal, Viewer } from '@turnstone/engine';
import { locales, type Locale } from '@turnstone/ui';
import { deck, upAndDown, type Event, type View } from '@turnstone/up-and-down';
import kit from '..';
import { resultOf } from '../../../../ui/test/render';
import { aView } from '../../test/views';

// The second name would break a message that took it for markup.
const names = ['Ada', "O'Neil {<b>"];
const viewers: Viewer[] = [0, 1, 'spectator'];

async function wordingIn(locale: Locale) {
  return resultOf(() => kit.useWording(names, 0), locale, await kit.messages(locale));
}

function* stepsOf(seed: number) {
  const random = seededRandom(seed);
  let step = firstStep(upAndDown, 2, random);
  yield step;
  while (!step.state.ending) {
    const { state } = step;
    const actions = upAndDown.actions(state, state.turn);
    // The first action is a play if there is one, so that the first seat runs out of cards.
    const action = state.turn === 0 ? actions[0] : pick(actions, random);
    const next = nextStep(upAndDown, state, state.turn, action, random);
    if ('refusal' in next) throw new Error(next.refusal.message);
    yield (step = next);
  }
}

const steps = range(12).flatMap((seed) => [...stepsOf(seed)]);
const proposals: Proposal[] = [
  ...['draw', 'mix', 'pass'].map((type) => ({ type })),
  ...[...deck.slice(0, 6), 'joker'].map((card) => ({ type: 'play', card, pile: 0 })),
  { type: 'play', card: 'AS', pile: 2 },
];
const sentence = /^\p{Lu}.*\.$/u;

describe.each(locales)('in %s', (locale) => {
  it('words every event and prompt of whole games', async () => {
    const wording = await wordingIn(locale);
    for (const { state, announcements } of steps) {
      for (const viewer of viewers) {
        expect(wording.prompt(upAndDown.view(state, viewer))).toMatch(sentence);
        for (const event of eventsFor(announcements, viewer)) {
          expect(wording.event(event)).toMatch(sentence);
        }
      }
    }
  });

  it('gives each action of a turn a phrase of its own', async () => {
    const wording = await wordingIn(locale);
    for (const { state } of steps) {
      const view = upAndDown.view(state, state.turn);
      const actions = upAndDown.actions(state, state.turn);
      const phrases = actions.map((action) => wording.action(action, view));
      for (const phrase of phrases) expect(phrase).toMatch(/^\p{Lu}[^.{}]+$/u);
      expect(new Set(phrases).size).toBe(actions.length);
    }
  });

  it('words every refusal', async () => {
    const wording = await wordingIn(locale);
    const refusals = steps.flatMap(({ state }) =>
      proposals.flatMap((proposal) => upAndDown.refusal(state, state.turn, proposal) ?? []),
    );
    for (const { code, params = {} } of refusals) {
      expect(wording.refusal(code, params)).toMatch(sentence);
    }
    expect(new Set(refusals.map(({ code }) => code)).size).toBe(11);
  });

  it('words what few games come to', async () => {
    const wording = await wordingIn(locale);
    expect(wording.event({ type: 'ended', ending: 'blocked' })).toMatch(sentence);
    expect(wording.event({ type: 'ended', ending: 'stalled' })).toContain('200');
    expect(wording.prompt(aView({ idleTurns: 187 }))).toContain('13');
  });
});

it.each([
  ['en', 'Ada plays the jack of spades on the queen of hearts.'],
  ['fr', 'Ada pose le valet de pique sur la dame de cœur.'],
  ['de', 'Ada legt den Pik-Buben auf die Herz-Dame.'],
] as const)('gives cards their articles in %s', async (locale, line) => {
  const event: Event = { type: 'played', seat: 0, card: 'JS', pile: 0, covered: 'QH' };
  expect((await wordingIn(locale)).event(event)).toBe(line);
});

it.each([
  ['en', 'Play the 7 of hearts on the left pile'],
  ['fr', 'Poser le 7 de cœur sur la pile de gauche'],
  ['de', 'Die Herz-7 auf die linke Ablage legen'],
] as const)('names the card and the pile of a play in %s', async (locale, phrase) => {
  const { action } = await wordingIn(locale);
  expect(action({ type: 'play', card: '7H', pile: 0 }, aView())).toBe(phrase);
});

it.each<[Partial<View>, string]>([
  [{ hand: ['8S'] }, 'Your turn: play a card or draw.'],
  [{ hand: ['KS'] }, 'Your turn: draw.'],
  [{ turn: 1 }, "O'Neil {<b>’s turn."],
])('prompts, given %j: %s', async (changes, prompt) => {
  expect((await wordingIn('en')).prompt(aView(changes))).toBe(prompt);
});

it.each([
  ['9S', 'they have the same rank'],
  ['7S', 'cards two ranks apart must share a suit'],
  ['2H', 'their ranks are too far apart'],
])('says why %s does not fit on 9H', async (card, reason) => {
  expect((await wordingIn('en')).refusal('does-not-fit', { card, top: '9H' })).toContain(reason);
});

it('leaves the table’s own refusals to the page', async () => {
  expect((await wordingIn('en')).refusal('not-your-turn', {})).toBeUndefined();
});

import { locales, type Locale } from '@turnstone/ui';
import { underlings, type Action, type State } from '@turnstone/underlings';
import { eventfulGame, NAMES, sample } from '../../test/games';
import { resultOf } from '../../../../ui/test/render';
import { messages } from './messages';
import { useWording } from './wording';

const rare = sample(15, 3, ({ state }) => (state.decision ? [state.decision.kind] : []));
const states = [...eventfulGame(0), ...eventfulGame(1), ...[...rare.values()].flat()].map(
  ({ state }) => state,
);

async function speak(locale: Locale) {
  return resultOf(() => useWording(NAMES, 0), locale, await messages(locale));
}

const actionsIn = (state: State) =>
  underlings.toAct(state).flatMap((seat) => underlings.actions(state, seat));

it('is tried on all 17 kinds of decision', () => {
  expect(rare.size).toBe(17);
});

it.each(locales)('gives each action of a decision a phrase of its own in %s', async (locale) => {
  const wording = await speak(locale);
  for (const state of states) {
    const view = underlings.view(state, 'spectator');
    const phrases = actionsIn(state).map((action) => wording.action(action, view));
    expect(phrases.filter((text) => /^\P{Lu}|undefined|NaN| {2}|[. ]$/u.test(text))).toEqual([]);
    expect(phrases).toEqual([...new Set(phrases)]);
  }
});

it.each<[Action, string]>([
  [{ type: 'take', color: 'orange' }, 'Take an orange element'],
  [{ type: 'claim', slot: 0 }, 'Send a handler to the Ethereal Drake egg'],
  [
    { type: 'rest', at: 'egg', slot: 0 },
    'Send the handler on the Ethereal Drake egg to the Break Room',
  ],
  [
    { type: 'place', slot: 0, space: 0, color: 'black', as: 'red' },
    'Place a black element, as red, on space 1 (purple) of Ethereal Drake',
  ],
])('words %j', async (action, phrase) => {
  const view = underlings.view(states[0], 0);
  view.ground[0] = {
    kind: 'egg',
    dragon: 'ethereal-drake',
    spaces: [{ color: 'purple', elements: [] }],
  };
  expect((await speak('en')).action(action, view)).toBe(phrase);
});

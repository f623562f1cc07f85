import { rules } from '@turnstone/backgammon';
import { pick, seededRandom } from '@turnstone/engine';
import { locales } from '@turnstone/ui';
import kit from '.';
import { keysOf, render, resultOf } from '../../../ui/test/render';
import orders from './entries/orders';
import * as rulesPage from './entries/rules';
import * as tutorial from './entries/tutorial';
import { lessons } from './guides/lessons';

const names = ['Ann', 'Bob'];

/** Every decision of a few short random matches, with its view, its action and what followed. */
const decisions = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
  const random = seededRandom(seed);
  let events = [];
  const table = { random, emit: (event) => events.push(event), reveal() {} };
  const state = rules.setup(2, table, { length: 5, cube: true });
  const made = [];
  for (let [seat] = rules.toAct(state); seat !== undefined; [seat] = rules.toAct(state)) {
    const offered = rules.actions(state, seat);
    const usual = offered.filter(({ type }) => type === 'play' || type === 'roll');
    const action = pick(usual.length > 0 && random.below(25) > 0 ? usual : offered, random);
    const view = rules.view(state, seat);
    rules.apply(state, seat, action, table);
    made.push({ view, offered, action, events, after: rules.view(state, seat) });
    events = [];
  }
  return made;
});
const oneOfEach = (items, kindOf) => [
  ...new Map(items.map((item) => [kindOf(item), item])).values(),
];

it('foresees the checkers and the cube as the rules leave them', () => {
  const withinGames = decisions.filter(
    ({ events }) => !events.some(({ type }) => type === 'game-won'),
  );
  for (const { view, action, after } of withinGames) {
    const { board, cube } = after;
    expect(kit.foresee(view, action)).toMatchObject({ board, cube });
  }
});

it('offers to play on first, when a concession falls short of a gammon', async () => {
  const messages = await kit.messages('en');
  const lastButtonFor = (win) => {
    const view = { ...decisions[0].view, phase: 'concession', offer: { type: 'concession', win } };
    const props = { view, names, viewer: view.seat, step: { seq: 1, events: [] }, canAct: true };
    return render(<kit.Board {...props} />, 'en', messages)
      .split('<button')
      .at(-1);
  };

  expect(lastButtonFor(1)).not.toContain('Accept');
  expect(lastButtonFor(3)).toContain('Accept');
});

describe.each(locales)('in %s', (locale) => {
  it('has every text', async () => {
    for (const { messages } of [kit, orders, rulesPage, tutorial]) {
      expect(keysOf(await messages(locale))).toEqual(keysOf(await messages('en')));
    }
  });

  it('words every event, prompt and action, and no two actions alike', async () => {
    const wording = resultOf(
      () => kit.useWording(names, 0, { cube: true }),
      locale,
      await kit.messages(locale),
    );
    const events = decisions.flatMap(({ events }) => events);
    expect(new Set(events.map(({ type }) => type)).size).toBe(11);
    for (const event of events) expect(wording.event(event)).not.toMatch(/[{}]|undefined/);
    for (const { view, offered } of decisions) {
      expect(wording.prompt(view)).not.toBe(wording.prompt({ ...view, seat: null }));
      expect(new Set(offered.map((action) => wording.action(action, view))).size).toBe(
        offered.length,
      );
    }
  });

  it('draws each kind of decision with its suggestion, and the scores', async () => {
    const messages = await kit.messages(locale);
    for (const { view, action } of oneOfEach(decisions, ({ action }) => action.type)) {
      const props = { view, names, viewer: view.seat, step: { seq: 1, events: [] } };
      const board = (more) => render(<kit.Board {...props} {...more} />, locale, messages);
      expect(board({ canAct: true })).toContain('data-legal');
      expect(board({ canAct: true })).not.toContain('data-suggested');
      expect(board({ suggested: action })).toContain('data-suggested');
      expect(board({ suggested: action })).not.toContain('data-legal');
    }
    const { after } = decisions.at(-1);
    const scores = render(<kit.Scores view={after} names={names} />, locale, messages);
    expect(scores.match(/<li/g)).toHaveLength(after.results.length);
  });

  it('offers each standing order, and shows which stand', async () => {
    const standing = { standing: [{ type: 'roll-on-bar' }] };
    const offers = <orders.Offers view={decisions[0].view} seat={0} orders={standing} />;
    const radios = render(offers, locale, await orders.messages(locale)).match(/<input[^>]*>/g);
    expect(radios.map((radio) => Number(radio.includes('checked')))).toEqual([1, 0, 0, 1, 1, 0]);
  });

  it('has a rules page, and the words of each lesson', async () => {
    expect(render(<rulesPage.default />, locale, await rulesPage.messages(locale))).toContain(
      '24/14*',
    );
    const { backgammonTutorial } = await tutorial.messages(locale);
    expect(Object.keys(backgammonTutorial.lessons)).toEqual([
      ...lessons.map(({ text }) => text),
      'finished',
    ]);
  });
});

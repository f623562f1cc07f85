import { eventsFor, firstStep, nextStep, mostAppealing, seededRandom } from '@turnstone/engine';
import { locales } from '@turnstone/ui';
import { keysOf, render, resultOf } from '../../ui/test/render';

// The second name would break a message that took it for markup.
const names = ['Ada', "O'Neil {<b>", 'Cy', 'Di'];

/** The steps of a game between sensible players. */
function* stepsOf(game, options = {}, seed = 1) {
  const random = seededRandom(seed);
  let step = firstStep(game, 4, random, options);
  yield step;
  while (!game.outcome(step.state)) {
    const [seat] = game.toAct(step.state);
    const action = mostAppealing(game, step.state, seat, random);
    yield (step = nextStep(game, step.state, seat, action, random));
  }
}

export function viewWhere(game, viewer, isWanted, options = {}) {
  for (const { state } of stepsOf(game, options)) {
    const view = game.view(state, viewer);
    if (isWanted(view)) return view;
  }
  throw new Error('The game never came to that');
}

export async function boardOf(kit, view, props = {}, locale = 'en') {
  const page = (
    <kit.Board
      view={view}
      viewer={view.seat ?? 'spectator'}
      names={names}
      over={view.phase === 'over'}
      canAct={view.toAct.includes(view.seat)}
      onAction={() => undefined}
      step={{ seq: 1, events: [] }}
      {...props}
    />
  );
  return render(page, locale, await kit.messages(locale));
}

export async function wordingOf(kit, locale = 'en') {
  return resultOf(() => kit.useWording(names, 0), locale, await kit.messages(locale));
}

/** The values of one attribute, on the elements that also have another. */
export function valuesOf(html, attribute, having = attribute) {
  const tags = (html.match(/<[^>]+>/g) ?? []).filter((tag) => tag.includes(` ${having}=`));
  return tags.flatMap((tag) => new RegExp(` ${attribute}="(.*?)"`).exec(tag)?.[1] ?? []);
}

/** What every board on the trick table must do. `codes` are its reasons for stopping an order. */
export function testTrickBoard(kit, game, options, codes) {
  const steps = [...stepsOf(game, options)];
  const isToFollow = ({ toAct, trick, hand, tricks }) =>
    toAct[0] === 0 && trick.cards.length > 0 && tricks.length > 0 && hand.length > 5;
  const { state } = steps.find((step) => isToFollow(game.view(step.state, 0)));
  const view = game.view(state, 0);
  const legal = game.actions(state, 0);

  it('marks the cards that the rules allow, and a suggestion even out of turn', async () => {
    const marked = valuesOf(await boardOf(kit, view), 'data-card', 'data-legal');
    expect(marked).toEqual(legal.map(({ card }) => card));

    const html = await boardOf(kit, view, { canAct: false, suggested: legal[0] });
    expect(html).not.toContain('data-legal');
    expect(valuesOf(html, 'data-card', 'data-suggested')).toEqual([legal[0].card]);
  });

  it('marks the cards and the seats of the moves that were missed', async () => {
    const missed = [{ type: 'played', seat: 3, card: view.trick.cards.at(-1) }];
    const marked = valuesOf(await boardOf(kit, view, { missed }), 'data-spot', 'data-pointed-at');
    expect(marked).toEqual(['seat-3', `laid-${missed[0].card}`]);
  });

  it('shows a spectator no hand, unless it is given every seat’s view', async () => {
    const watched = game.view(state, 'spectator');
    expect(await boardOf(kit, watched)).not.toMatch(/data-card|data-legal/);

    const seatViews = names.map((_, seat) => game.view(state, seat));
    const shown = valuesOf(await boardOf(kit, watched, { seatViews }), 'data-card');
    expect(shown.sort()).toEqual(state.hands.flat().sort());
  });

  it('foresees every legal move’s hand, and no illegal move', () => {
    for (const { state } of steps.slice(0, 60)) {
      const [seat] = game.toAct(state);
      const before = game.view(state, seat);
      const actions = game.actions(state, seat);
      for (const card of before.hand) {
        const isLegal = actions.some((action) => action.type === 'play' && action.card === card);
        const { hand } = kit.foresee(before, { type: 'play', card });
        expect(hand).toEqual(before.hand.filter((held) => !isLegal || held !== card));
      }
    }
  });

  describe.each(locales)('in %s', (locale) => {
    it('has the same texts as in English', async () => {
      expect(keysOf(await kit.messages(locale))).toEqual(keysOf(await kit.messages('en')));
    });

    it('draws the opening, a trick, the pause between deals and the final scores', async () => {
      const dealt = steps.find((step) => step.state.deal === 2);
      const step = { seq: 1, events: eventsFor(dealt.announcements, 0) };
      const opening = steps.find(({ state }) => game.toAct(state).includes(0));
      expect(await boardOf(kit, game.view(opening.state, 0), {}, locale)).toContain('data-legal');
      expect(await boardOf(kit, view, {}, locale)).toContain('data-laid');
      expect(await boardOf(kit, game.view(dealt.state, 0), { step }, locale)).toContain(
        'data-pause=',
      );
      expect(await boardOf(kit, game.view(dealt.state, 0), {}, locale)).not.toContain('data-pause');

      const last = game.view(steps.at(-1).state, 0);
      const html = render(
        <kit.Scores view={last} names={names} />,
        locale,
        await kit.messages(locale),
      );
      for (const total of last.totals) expect(html).toContain(`>${total}</td></tr>`);
    });

    it('words a whole game, with no two actions of a decision alike', async () => {
      const wording = await wordingOf(kit, locale);
      const texts = codes.map((code) => wording.refusal(code, { card: 'QS', suit: 'H' }));
      for (const { state, announcements } of steps.slice(0, 140).concat(steps.at(-1))) {
        const [seat = 0] = game.toAct(state);
        for (const viewer of [seat, 'spectator']) {
          texts.push(wording.prompt(game.view(state, viewer)));
          texts.push(...eventsFor(announcements, viewer).map(wording.event));
        }
        const own = game.view(state, seat);
        const phrases = game.actions(state, seat).map((action) => wording.action(action, own));
        expect(new Set(phrases).size).toBe(phrases.length);

        const proposals = [...own.hand, 'AS', 'joker'].flatMap((card) => [
          { type: 'play', card },
          { type: 'pass', card },
          { type: 'bid', tricks: card === 'AS' ? 13 : card },
        ]);
        for (const { code, params = {} } of proposals.flatMap(
          (one) => game.refusal(state, seat, one) ?? [],
        )) {
          if (code !== 'unknown-action') texts.push(wording.refusal(code, params));
        }
      }
      expect(
        texts.filter((text) => !text || /undefined|NaN|\b[2-9JQKA][SHCD]\b/.test(text)),
      ).toEqual([]);
    });
  });
}

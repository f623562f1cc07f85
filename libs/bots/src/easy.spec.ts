import { catalog } from '@turnstone/catalog';
import { firstStep, nextStep, pick, range, seededRandom, type Game } from '@turnstone/engine';
import { claimantOf, underlings, type State } from '@turnstone/underlings';
import { upAndDown } from '@turnstone/up-and-down';
import { easyBot } from './easy';

/** A game in which `bot` has the easy bot's seat, and the other seat plays at random. */
function playOut(game: Game, seed: number, bot = seed % 2) {
  const random = seededRandom(seed);
  const decisions = [];
  let { state } = firstStep(game, 2, random);
  for (let [seat] = game.toAct(state); seat !== undefined; [seat] = game.toAct(state)) {
    const offered = game.actions(state, seat);
    const action =
      seat === bot ? easyBot(game, game.view(state, seat), seat, random) : pick(offered, random);
    if (seat === bot) decisions.push({ state, seat, offered, action });
    const step = nextStep(game, state, seat, action, random);
    if ('refusal' in step) throw new Error(step.refusal.message);
    ({ state } = step);
  }
  const outcome = game.outcome(state);
  return { decisions, won: outcome?.kind === 'ranked' && outcome.standings[1 - bot].rank > 1 };
}

describe.each(catalog)('in $id', (game) => {
  it('it plays only legal moves, and beats chance more often than not', () => {
    const wins = range(30).filter((seed) => playOut(game, seed).won);

    expect(wins.length).toBeGreaterThan(15);
  });

  it('it decides on a state that it imagines from its view, never on the real one', () => {
    const [{ state, seat }] = playOut(game, 1).decisions;
    const weighed: object[] = [];
    const watched: Game = {
      ...game,
      appeal: (imagined, ...rest) => (weighed.push(imagined), game.appeal(imagined, ...rest)),
    };

    easyBot(watched, game.view(state, seat), seat, seededRandom(1));

    expect(game.view(weighed[0], seat)).toEqual(game.view(state, seat));
    expect(weighed[0]).not.toEqual(state);
  });

  it('it would choose the same, however the hidden cards lay', () => {
    for (const { state, seat } of playOut(game, 2).decisions) {
      const redealt = game.imagine(game.view(state, seat), seededRandom(9));
      const choiceIn = (world: object) =>
        easyBot(game, game.view(world, seat), seat, seededRandom(1));

      expect(choiceIn(redealt)).toEqual(choiceIn(state));
    }
  });
});

it('plays a card in Up and Down whenever it can', () => {
  const couldPlay = range(10)
    .flatMap((seed) => playOut(upAndDown, seed).decisions)
    .filter(({ offered }) => offered.some(({ type }) => type === 'play'));

  expect(new Set(couldPlay.map(({ action }) => action.type))).toEqual(new Set(['play']));
});

it.each(range(5))('claims eggs in Underlings and feeds its own (game %i)', (seed) => {
  const { decisions } = playOut(underlings, seed);
  const placings = decisions.filter(({ action }) => action.type === 'place');
  const onOwnEggs = placings.filter(
    ({ state, seat, action }) => claimantOf(state as State, action.slot) === seat,
  );

  expect(decisions.map(({ action }) => action.type)).toContain('claim');
  expect(onOwnEggs.length).toBeGreaterThan(0.8 * placings.length);
});

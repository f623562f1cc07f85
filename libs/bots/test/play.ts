import {
  firstStep,
  nextStep,
  seededRandom,
  sidesOf,
  type Game,
  type Typed,
} from '@turnstone/engine';
import { chooseAction, type Level, type Thought } from '../src';

export const thinking = (playouts: number, seed = 1): Thought => ({
  random: seededRandom(seed),
  effort: { playouts },
});

const sidesIn = (game: Game, state: object) =>
  sidesOf(game, (state.players ?? state.hands)?.length ?? game.players.min);

export const viewpointIn = (game: Game, state: object, seat = game.toAct(state)[0]) => ({
  game,
  view: game.view(state, seat),
  seat,
  sides: sidesIn(game, state),
});

/** What a level does for whoever is to act. */
export function choiceIn(game: Game, state: object, level: Level, thought: Thought): Typed {
  return chooseAction(viewpointIn(game, state), level, thought);
}

/** A whole game with a level in each seat. It throws if a move is refused. */
export function playGame(game: Game, levels: Level[], seed: number, playouts = 4) {
  const chance = seededRandom(seed);
  const thought = thinking(playouts, ~seed);
  const decisions = [];
  let { state } = firstStep(game, levels.length, chance);
  for (let [seat] = game.toAct(state); seat !== undefined; [seat] = game.toAct(state)) {
    const action = choiceIn(game, state, levels[seat], thought);
    decisions.push({ state, seat, action });
    const step = nextStep(game, state, seat, action, chance);
    if ('refusal' in step) throw new Error(step.refusal.message);
    ({ state } = step);
  }
  const outcome = game.outcome(state);
  const ranks = outcome?.kind === 'ranked' ? outcome.standings.map(({ rank }) => rank) : [];
  return { decisions, end: state, ranks };
}

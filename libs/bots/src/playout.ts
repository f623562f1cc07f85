import { at, mostAppealing, pick, seededRandom, silentTable } from '@turnstone/engine';
import type { Game, Random, Seat, Typed } from '@turnstone/engine';
import type { Viewpoint } from './options';
import { prospectsOfForecast, prospectsOfOutcome, type Prospect } from './prospects';

/** How many new stages a playout sees begin, unless the game's evaluation says otherwise. */
const HORIZON = 2;
/** A search that took its rivals for exact copies of itself would count on moves that never come. */
const CARELESS_PERCENT = 30;

/** A full state, and all the luck that is to come in it. */
export interface World {
  state: object;
  luck: number;
}

export function worldOf(state: object, random: Random): World {
  return { state, luck: random.below(2 ** 31) };
}

/**
 * Plays on from a world to the end or the horizon, with `opening` first. Its seat then follows the
 * rule of thumb, and the others mostly do. The world is left as it was, so that other openings can
 * meet the same luck.
 */
export function playOut(
  { game, sides }: Pick<Viewpoint, 'game' | 'sides'>,
  world: World,
  opening?: { seat: Seat; action: Typed },
): Prospect[] {
  const { evaluation } = game;
  const state = game.clone(world.state);
  const stageNow = () => evaluation?.stage(state) ?? 0;
  const first = stageNow();
  // Lines of play draw at different rates. Reseeding at each stage gives them all the same luck.
  const tableAt = (stage: number) => silentTable(seededRandom(world.luck + stage));
  const whim = seededRandom(~world.luck);

  let [stage, table] = [first, tableAt(first)];
  if (opening) game.apply(state, opening.seat, opening.action, table);
  for (;;) {
    const outcome = game.outcome(state);
    if (outcome) return prospectsOfOutcome(outcome, sides, game.best);
    if (evaluation && stageNow() > stage) {
      stage = stageNow();
      if (stage >= first + (evaluation.horizon ?? HORIZON)) {
        return prospectsOfForecast(evaluation.forecast(state), sides);
      }
      table = tableAt(stage);
    }
    const seat = at(game.toAct(state), 0);
    const isCareless = seat !== opening?.seat && whim.below(100) < CARELESS_PERCENT;
    game.apply(
      state,
      seat,
      (isCareless ? anySensible : mostAppealing)(game, state, seat, whim),
      table,
    );
  }
}

function anySensible(game: Game, state: object, seat: Seat, random: Random): Typed {
  const rate = game.appeal(state, seat);
  const sensible = game.actions(state, seat).filter((action) => rate(action) >= 0);
  return sensible.length > 0 ? pick(sensible, random) : mostAppealing(game, state, seat, random);
}

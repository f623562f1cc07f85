import { at, type Level, type Random, type SearchBudget } from '@turnstone/engine';
import type { Action, Play } from '../actions';
import { isRace } from '../checkers';
import type { State } from '../state';
import { glanceAtPlays, searchPlays } from './checker-play';
import { glanceAtCube, isEnough, ofDoubling, ofTaking, searchCube, type Gain } from './cube-action';
import { stakesOf } from './match-equity';

/**
 * The lower levels only glance, and misjudge what they see by up to this much equity. So they make
 * the mistakes that are easy to make, and never one that is larger than this.
 */
const BLUR = {
  easy: { contact: 0.6, race: 0.04, cube: 0.25 },
  normal: { contact: 0.16, race: 0.015, cube: 0.08 },
};
/** Even the easy bot chooses among this many of the best plays. */
const PLAUSIBLE = 8;
/** In equity. When any loss ends the match, waiting to double gains nothing and may miss the moment. */
const HASTE = 0.02;

/** No level offers a concession, and all answer one as hard does. */
export function choose(state: State, level: Level, random: Random, budget: SearchBudget): Action {
  const { offer, dice } = state;
  if (offer?.type === 'concession') {
    return { type: isEnough(state, offer.win, budget) ? 'accept' : 'decline' };
  }

  const { point, loss } = stakesOf(state, state.turn);
  const errorIn = (kind: keyof typeof BLUR.easy) =>
    level === 'hard' ? 0 : (BLUR[level][kind] * point * random.below(1000)) / 1000;
  if (dice) {
    if (level === 'hard') return at(searchPlays(state, budget), 0).play;
    return blurredPlay(state, () => errorIn(isRace(state.board) ? 'race' : 'contact'));
  }

  const gain = offer ? ofTaking : ofDoubling;
  const margin: Gain = (courses) => Math.abs(gain(courses));
  const gained = gain(level === 'hard' ? searchCube(state, margin, budget) : glanceAtCube(state));
  // Like people, they take too much and double late. An error in either direction, drawn afresh
  // every turn, would soon make them double early.
  if (offer) return { type: gained > -errorIn('cube') ? 'take' : 'drop' };
  return { type: gained > (loss === 0 ? -HASTE * point : errorIn('cube') / 2) ? 'double' : 'roll' };
}

function blurredPlay(state: State, error: () => number): Play {
  const plays = glanceAtPlays(state).slice(0, PLAUSIBLE);
  // A play that is less tidy for no gain would look absurd, and not merely weak.
  const { bonus: tidiest } = at(plays, 0);
  const seen = plays
    .filter(({ bonus }) => bonus >= tidiest)
    .map(({ play, worth }) => ({ play, worth: worth + error() }));
  return seen.reduce((best, other) => (other.worth > best.worth ? other : best)).play;
}

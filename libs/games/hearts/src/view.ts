import { totalsOf, trickView, type Card, type TrickView } from '@turnstone/cards';
import { at, type Viewer } from '@turnstone/engine';
import { isBroken, toAct } from './actions';
import { pointsIn } from './cards';
import { limits } from './limits';
import type { Settings } from './options';
import { directionOf, giverTo } from './passing';
import { cardsTaken } from './scoring';
import type { Direction, Phase, Row, State } from './state';

export interface View extends TrickView<Row> {
  options: Settings;
  phase: Phase;
  /** Each seat's score, by the finished deals. */
  totals: readonly number[];
  /** Whether hearts may be led. */
  broken: boolean;
  /** What each seat has taken in this deal. */
  points: number[];
  direction: Direction;
  /** What the viewer has chosen to pass in this deal. These are no longer in `hand`. */
  passed: readonly Card[];
  /** What the viewer got in this deal. Empty until all have chosen. */
  received: readonly Card[];
}

export function view(state: State, viewer: Viewer): View {
  const { options, phase, passed } = state;
  const direction = directionOf(state);
  const isSeated = viewer !== 'spectator';
  return {
    ...trickView(state, viewer),
    options,
    phase,
    toAct: toAct(state),
    totals: totalsOf(state, limits.seats),
    broken: isBroken(state),
    points: cardsTaken(state).map((cards) => pointsIn(cards, options)),
    direction,
    passed: isSeated ? at(passed, viewer) : [],
    received: isSeated && phase !== 'passing' ? at(passed, giverTo(viewer, direction)) : [],
  };
}

import { pick, type Random, type Viewer } from '@turnstone/engine';
import { conformance } from '@turnstone/testkit';
import { FINGERS, oddsAndEvens, toAct, type State } from './odds-and-evens';

/** A choice is its chooser's secret until both have chosen. */
function disguise(state: State, viewer: Viewer, random: Random): void {
  if (toAct(state).length === 0) return;
  state.hands = state.hands.map((hand, seat) =>
    hand === null || seat === viewer ? hand : pick(FINGERS, random),
  );
}

it.each(conformance(oddsAndEvens, { disguise }))('%s', (_, check) => check());

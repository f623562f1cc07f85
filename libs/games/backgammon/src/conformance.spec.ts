import { conformance } from '@turnstone/testkit';
import { backgammon, rules, sideWith } from '.';

/** Seats that move at random soon concede, so some games start with the bear-off, and a straggler. */
function lateInTheGame(players, table, options) {
  const state = rules.setup(players, table, options);
  const sides = [sideWith({ 25: 2, 20: 13 }), sideWith({ 6: 2, 4: 2, 3: 2, 1: 1 })];
  return { ...state, board: state.turn === 1 ? sides : sides.reverse() };
}

const rare = {
  'a blocked throw': ({ blocked }) => blocked,
  'a tie for the start': ({ type, seat }) => type === 'opened' && seat === null,
  'a backgammon': ({ by, win }) => by === 'bearing-off' && win === 3,
  'a redouble': ({ type, value }) => type === 'took' && value > 2,
  'a Crawford game': ({ crawford }) => crawford,
};

const rarities = {
  all: Object.keys(rare),
  among: (events) => Object.keys(rare).filter((name) => events.some(rare[name])),
};

it.each(conformance(backgammon, { openings: { lateInTheGame }, rarities, games: 2 }))(
  '%s',
  (_, check) => check(),
);

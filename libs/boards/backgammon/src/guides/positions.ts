import {
  draftOf,
  sideWith,
  startingBoard,
  type Board,
  type Dice,
  type Play,
  type State,
  type Step,
} from '@turnstone/backgammon';

/** A guide's reader plays the light checkers. */
export const READER = 0;

type Places = Parameters<typeof sideWith>[0];
const boardWith = (own: Places, other: Places): Board => [sideWith(own), sideWith(other)];

/** The positions that the guides show. Each side is by its own count of the points. */
export const boards = {
  start: startingBoard,
  blot: boardWith({ 24: 2, 13: 5, 8: 2, 6: 4, 5: 2 }, { 24: 2, 13: 3, 11: 1, 8: 4, 6: 5 }),
  onBar: boardWith({ 25: 1, 24: 1, 13: 5, 8: 2, 6: 4, 5: 2 }, { 24: 2, 13: 4, 8: 3, 6: 4, 5: 2 }),
  home: boardWith({ 6: 3, 5: 3, 4: 4, 3: 2, 2: 2, 1: 1 }, { 9: 1, 8: 1, 6: 4, 5: 4, 4: 3, 3: 2 }),
  low: boardWith({ 4: 2, 3: 2, 2: 3, 1: 2 }, { 6: 2, 5: 3, 4: 3, 3: 2, 2: 2 }),
  ahead: boardWith({ 6: 2, 5: 3, 4: 3, 3: 2, 2: 2 }, { 6: 3, 5: 4, 4: 3, 3: 2, 2: 2 }),
  gammon: boardWith({}, { 10: 1, 8: 1, 6: 5, 5: 3, 4: 3, 3: 2 }),
  backgammon: boardWith({}, { 22: 1, 6: 4, 5: 3, 4: 3, 3: 2, 2: 2 }),
};

/** The first game of a five-point match, with the reader to play `dice`, or to roll. */
export function stateWith(board: Board, dice: Dice | null): State {
  return {
    options: { length: 5, cube: true },
    results: [],
    score: [0, 0],
    crawford: false,
    board,
    cube: { value: 1, owner: null },
    turn: READER,
    dice,
    offer: null,
    declined: 0,
    recent: [],
  };
}

/** A play from its single steps, such as "8/5 6/5". It throws unless the rules allow it. */
export function playOf(state: State, written: string): Play {
  const steps: Step[] = [];
  for (const part of written.split(' ')) {
    const step = draftOf(state, steps).next.find(({ from, to }) => `${from}/${to}` === part);
    if (step) steps.push(step);
  }
  const { play } = draftOf(state, steps);
  if (!play) throw new RangeError(`${written} is not a legal play`);
  return play;
}

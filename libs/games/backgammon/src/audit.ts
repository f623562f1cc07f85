import { across, BAR, CHECKERS, countAt, OFF, type Board } from './checkers';
import { mayDouble } from './cube';
import { canPlay, POSITION_SIZE, positionOf } from './plays';
import { isOver, type State } from './state';

const position = new Int8Array(POSITION_SIZE);

export const audit = (state: State): string | undefined =>
  auditBoard(state.board) ?? auditScore(state) ?? (isOver(state) ? undefined : auditTurn(state));

function auditBoard(board: Board): string | undefined {
  for (const side of board) {
    let total = 0;
    for (const count of side) {
      if (count < 0) return 'a place has fewer than no checkers';
      total += count;
    }
    if (total !== CHECKERS) return `a side has ${total} checkers`;
  }
  for (let point = 1; point < BAR; point++) {
    if (countAt(board[0], point) > 0 && countAt(board[1], across(point)) > 0) {
      return `both sides are on the first seat's point ${point}`;
    }
  }
  return undefined;
}

function auditScore({ results, score, cube, crawford, options }: State): string | undefined {
  const isSum = score.every(
    (total, seat) =>
      total ===
      results.reduce((sum, { winner, points }) => sum + (winner === seat ? points : 0), 0),
  );
  if (!isSum) return 'the score is not the sum of the games';
  if ((cube.value === 1) !== (cube.owner === null)) return 'only a cube on 1 is in the middle';
  if (cube.value > 1 && (crawford || !options.cube)) return 'the cube was turned out of play';
  return undefined;
}

function auditTurn(state: State): string | undefined {
  const { board, turn, dice } = state;
  if (board.some((side) => side[OFF] === CHECKERS)) return 'a game goes on after it was won';
  const hasChoice = dice
    ? canPlay(positionOf(board, turn, position), dice[0], dice[1])
    : mayDouble(state, turn);
  return hasChoice ? undefined : 'a turn is empty';
}

import {
  boardAfter,
  opponentOf,
  rules,
  type Action,
  type State,
  type View,
} from '@turnstone/backgammon';

/** A play, a double or a take shows at once. What follows may need the dice, and waits. */
export function foresee(view: View, action: Action): View {
  const { board, turn, dice, cube } = view;
  const changed = (changes: Partial<State>) =>
    rules.view({ ...view, ...changes }, view.seat ?? 'spectator');
  if (action.type === 'double') return changed({ offer: { type: 'double' } });
  if (action.type === 'take') {
    return changed({ offer: null, cube: { value: 2 * cube.value, owner: opponentOf(turn) } });
  }
  if (action.type !== 'play' || !dice) return view;
  return changed({
    board: boardAfter(board, turn, action.steps),
    turn: opponentOf(turn),
    dice: null,
    recent: [{ seat: turn, dice, steps: action.steps }],
  });
}

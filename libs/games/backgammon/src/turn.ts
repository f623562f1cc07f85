import type { Context, Options, Seat } from '@turnstone/engine';
import type { Action } from './actions';
import {
  boardAfter,
  bySeat,
  CHECKERS,
  OFF,
  ofSeat,
  opponentOf,
  startingBoard,
  type Step,
} from './checkers';
import { mayDouble } from './cube';
import type { Event } from './events';
import type { Settings } from './options';
import { canPlay, POSITION_SIZE, positionOf } from './plays';
import { winAgainst } from './scoring';
import { isOver, type Dice, type Result, type Score, type State } from './state';

type Table = Context<Event>;

const position = new Int8Array(POSITION_SIZE);

export function setup(_players: number, table: Table, options: Options): State {
  const match = { options: options as Settings, results: [], score: [0, 0] as const };
  return startGame({ ...match, crawford: false }, table);
}

function startGame(
  match: Pick<State, 'options' | 'results' | 'score' | 'crawford'>,
  table: Table,
): State {
  const { options, results, score, crawford } = match;
  table.emit({ type: 'game-started', game: results.length + 1, score, crawford });
  const { turn, dice } = throwForStart(table);
  const board = startingBoard;
  const cube = { value: 1, owner: null };
  return {
    options,
    results,
    score,
    crawford,
    board,
    cube,
    turn,
    dice,
    offer: null,
    declined: 0,
    recent: [],
  };
}

/** Chance is drawn only here, at the moment of a throw, so that no undo can pass one. */
function throwDice(table: Table): [number, number] {
  table.reveal();
  return [table.random.below(6) + 1, table.random.below(6) + 1];
}

const higherFirst = ([one, other]: Dice): Dice => (one < other ? [other, one] : [one, other]);

function throwForStart(table: Table): { turn: Seat; dice: Dice } {
  for (;;) {
    const dice = throwDice(table);
    const seat = dice[0] === dice[1] ? null : dice[0] > dice[1] ? 0 : 1;
    table.emit({ type: 'opened', dice, seat });
    if (seat !== null) return { turn: seat, dice: higherFirst(dice) };
  }
}

export function apply(state: State, seat: Seat, action: Action, table: Table): void {
  const value = 2 * state.cube.value;
  switch (action.type) {
    case 'roll':
      roll(state, table);
      break;
    case 'play':
      play(state, action.steps, table);
      break;
    case 'double':
      state.offer = { type: 'double' };
      table.emit({ type: 'doubled', seat, value });
      break;
    case 'take':
      state.offer = null;
      state.cube = { value, owner: seat };
      table.emit({ type: 'took', seat, value });
      roll(state, table);
      break;
    case 'drop':
      table.emit({ type: 'dropped', seat, value });
      endGame(state, { winner: state.turn, by: 'drop', win: 1 }, table);
      break;
    case 'concede':
      state.offer = { type: 'concession', win: action.win };
      table.emit({ type: 'conceded', seat, win: action.win });
      break;
    case 'accept':
    case 'decline':
      answerConcession(state, seat, action.type === 'accept', table);
  }
}

function answerConcession(state: State, seat: Seat, accepts: boolean, table: Table): void {
  if (state.offer?.type !== 'concession') throw new Error('no concession is on offer');
  const { win } = state.offer;
  table.emit({ type: accepts ? 'accepted' : 'declined', seat, win });
  state.offer = null;
  if (accepts) endGame(state, { winner: seat, by: 'concession', win }, table);
  else state.declined = win;
}

/** Throws for the player whose turn it is, and on for both, until one has something to decide. */
function roll(state: State, table: Table): void {
  do {
    const seat = state.turn;
    const dice = higherFirst(throwDice(table));
    const blocked = !canPlay(positionOf(state.board, seat, position), dice[0], dice[1]);
    table.emit({ type: 'rolled', seat, dice, blocked });
    if (!blocked) {
      state.dice = dice;
      return;
    }
    state.recent = [...state.recent, { seat, dice, steps: [] }];
    passTurn(state);
  } while (!mayDouble(state, state.turn));
}

function passTurn(state: State): void {
  state.turn = opponentOf(state.turn);
  state.dice = null;
  state.declined = 0;
}

function play(state: State, steps: readonly Step[], table: Table): void {
  const { turn: seat, dice } = state;
  if (!dice) throw new Error('the dice are not thrown');
  state.board = boardAfter(state.board, seat, steps);
  state.recent = [{ seat, dice, steps }];
  table.emit({ type: 'played', seat, dice, steps });
  passTurn(state);

  if (ofSeat(state.board, seat)[OFF] === CHECKERS) {
    const win = winAgainst(ofSeat(state.board, state.turn));
    endGame(state, { winner: seat, by: 'bearing-off', win }, table);
  } else if (!mayDouble(state, state.turn)) {
    roll(state, table);
  }
}

function endGame(state: State, ending: Omit<Result, 'cube' | 'points'>, table: Table): void {
  const { options, board, score: before } = state;
  const { winner, by, win } = ending;
  const cube = state.cube.value;
  const result = { winner, by, win, cube, points: win * cube };
  const won = ofSeat(before, winner) + result.points;
  state.score = bySeat(winner, won, ofSeat(before, opponentOf(winner)));
  state.results = [...state.results, result];
  state.offer = null;
  table.emit({ type: 'game-won', ...result, score: state.score, board });
  if (isOver(state)) return;

  const hasMatchPoint = (score: Score) => score.includes(options.length - 1);
  state.crawford = hasMatchPoint(state.score) && !hasMatchPoint(before);
  Object.assign(state, startGame(state, table));
}

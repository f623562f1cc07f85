import { conflict, partnersOf, Refused, type Link } from '@turnstone/contracts';
import { at, firstStep, nextStep, type Typed } from '@turnstone/engine';
import { Chance, dealKey, dealtAfresh, resultOf } from '@turnstone/records';
import {
  beforeTheDeal,
  charged,
  ended,
  timeAfterMove,
  withSeat,
  withSeats,
  withUndo,
} from './course';
import {
  hasStakes,
  stateOf,
  type Branch,
  type Change,
  type Position,
  type StartedTable,
  type TableBase,
} from './table';

const decisionId = (seq: number, seat: number) => `${seq}-${seat}`;

export function start(table: TableBase, branch: Branch | null, now: number): Change {
  const { game, seats } = table;
  const chance = new Chance(dealKey(table), 0);
  const { state, announcements } = branch
    ? dealtAfresh(game, stateOf({ game, position: branch }), seats, chance)
    : firstStep(game, seats.length, chance, table.options);
  const toAct = game.toAct(state);
  const position: Position = {
    ...beforeTheDeal(table, now),
    stateVersion: game.stateVersion,
    rulesVersion: game.rulesVersion,
    state,
    drawn: chance.drawn,
    decisions: seats.map((_, seat) => (toAct.includes(seat) ? decisionId(1, seat) : null)),
  };
  return { deed: { type: 'start' }, position, announcements, draws: chance.draws };
}

/** The seat that faces a decision. */
export function seatDeciding({ position }: StartedTable, id: string): number {
  const seat = position.decisions.indexOf(id);
  if (seat >= 0) return seat;
  throw position.result
    ? gameOver()
    : conflict('stale-decision', 'the game has moved on since this decision was offered');
}

/** A bot's move has no `link`. */
export function move(
  table: StartedTable,
  seat: number,
  action: Typed,
  now: number,
  link?: Link,
): Change {
  const { game, position: before } = table;
  mustNotBePaused(table);
  const chance = new Chance(dealKey(table), before.drawn);
  const step = nextStep(game, stateOf(table), seat, action, chance);
  if ('refusal' in step) throw new Refused(422, step.refusal);
  const { state, announcements, revealed } = step;

  const ownSteps = before.course.undoableBy === seat ? before.undoSteps : [];
  let position = charged(table, now, link && { seat, ...link });
  const { timeLeft } = at(position.course.seats, seat);
  // With no time left, a player could otherwise dismiss every stand-in by moving and undoing.
  const isFinal = revealed || chance.draws.length > 0 || timeLeft === 0;
  // A card that is played and taken back has been shown to a partner.
  const undoable = !isFinal && !(hasStakes(table) && partnersOf(table.sides, seat).length > 0);
  position = withUndo(position, seat, undoable ? [...ownSteps, table.seq] : []);
  const continues = game.continuesTurn?.(action, state) ?? false;
  const decisions = decisionsAt(table, state, seat);
  // By correspondence each decision has its days, but making an offer must not win any.
  const gainsNoTime = continues && (table.clock.kind === 'live' || decisions[seat] === null);
  position = withSeat(position, seat, {
    moved: true,
    roundTrip: timeLeft === null ? undefined : link?.roundTrip || undefined,
    timeLeft: gainsNoTime ? timeLeft : timeAfterMove(table.clock, timeLeft),
  });
  const goesOn = (other: number) => (other === seat ? continues : decisions[other] !== null);
  // A seat whose turn is over has the whole delay again.
  position = withSeats(
    position,
    ({ turnTime }, other) => Boolean(turnTime) && !goesOn(other) && { turnTime: 0 },
  );
  position = {
    ...position,
    ...(before.reprieved && { reprieved: before.reprieved.filter((other) => other !== seat) }),
    rulesVersion: game.rulesVersion,
    state,
    drawn: chance.drawn,
    decisions,
  };

  const outcome = game.outcome(state);
  if (outcome) position = ended(position, resultOf(outcome, table, position.resignations));
  return { deed: { type: 'move', seat, action }, position, announcements, draws: chance.draws };
}

/** Notes that the step after `table` is a move that a seat's player made themselves. */
export function movedByHand(table: StartedTable, position: Position, seat: number): Position {
  const { lastMoves = table.seats.map(() => 0) } = position;
  return { ...position, lastMoves: lastMoves.with(seat, table.seq + 1) };
}

/** A seat that was still thinking keeps its decision, so that others' moves don't make it stale. */
export function decisionsAt(table: StartedTable, state: object, actor: number): (string | null)[] {
  const toAct = table.game.toAct(state);
  return table.position.decisions.map((pending, seat) => {
    if (!toAct.includes(seat)) return null;
    return (seat === actor ? null : pending) ?? decisionId(table.seq + 1, seat);
  });
}

export function mustNotBePaused({ position }: StartedTable): void {
  if (position.course.paused) throw tablePaused();
}

export const gameOver = () => conflict('game-over', 'the game is over');
export const tablePaused = () =>
  conflict('table-paused', 'a fault in the rules has paused this table, and nothing is lost');

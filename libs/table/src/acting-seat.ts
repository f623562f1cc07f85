import { conflict, forbidden, seatsOf, type CommandType } from '@turnstone/contracts';
import { toActAt, type StartedTable } from './table';

export function actingSeat(
  table: StartedTable,
  playerId: string,
  seat: number | undefined,
): number {
  if (seat !== undefined && !seatsOf(table, playerId).includes(seat)) {
    throw forbidden('not-your-seat', 'that seat is not yours');
  }
  if (seat === undefined || table.position.resignations.includes(seat)) {
    throw conflict('resigned', 'you have resigned from this game');
  }
  return seat;
}

/** Which of their seats a player means, when they name none. */
export function likelySeat(
  type: CommandType | 'orders',
  table: StartedTable,
  playerId: string,
): number | undefined {
  const { course, resignations } = table.position;
  const own = seatsOf(table, playerId).filter((seat) => !resignations.includes(seat));
  const fits = (seat: number) => {
    if (type === 'undo') return course.undoableBy === seat;
    if (type === 'take-back') return Boolean(course.seats[seat]?.standIn);
    const isToAct = toActAt(table).includes(seat);
    return type === 'stand-in' || type === 'claim-win' ? !isToAct : isToAct;
  };
  return own.find(fits) ?? own[0];
}

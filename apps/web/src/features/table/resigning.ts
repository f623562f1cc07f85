import type { StartedTable } from './table-context';

type Lineup = Pick<StartedTable, 'seats' | 'sides' | 'course'>;

type Consequence =
  'gameIsLost' | 'rivalWins' | 'rivalsWin' | 'botJoinsPartner' | 'botsFinish' | 'botFinishes';

/** What follows if a seat resigns now. A side concedes with the last of its people. */
export function consequenceOfResigning({ seats, sides, course }: Lineup, own: number): Consequence {
  const hasConceded = (side: number[]) => {
    const people = side.filter((seat) => seats[seat]?.kind !== 'bot');
    const haveLeft = people.every((seat) => seat === own || course.seats[seat]?.resigned);
    return people.length > 0 && haveLeft;
  };
  const left = sides.filter((side) => !hasConceded(side));
  if (left.some((side) => side.includes(own))) return 'botJoinsPartner';
  if (left.length === 0) return 'gameIsLost';
  if (left.length === 1) return left.flat().length > 1 ? 'rivalsWin' : 'rivalWins';
  return sides.some((side) => side.includes(own) && side.length > 1) ? 'botsFinish' : 'botFinishes';
}

/** A win is claimed from the only rival side. */
export function mayClaimWin(
  { sides }: Pick<Lineup, 'sides'>,
  own: number[],
  late: number,
): boolean {
  const rivals = sides.find((side) => !side.includes(late));
  return sides.length === 2 && own.some((seat) => rivals?.includes(seat));
}

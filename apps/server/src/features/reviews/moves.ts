import type { Mistake } from '@turnstone/contracts';
import { at } from '@turnstone/engine';
import type { GameReplay } from '@turnstone/records';

export type ReviewedMove = Pick<Mistake, 'seq' | 'seat' | 'played'>;

type Move = ReviewedMove & { by: 'person' | 'bot' | 'stand-in' };

function movesThatStood({ record: { steps, seats } }: GameReplay): Move[] {
  const moves: Move[] = [];
  for (const [seq, { deed }] of steps.entries()) {
    // An undo takes the bots' answers back too.
    if (deed.type === 'undo') moves.splice(moves.findLastIndex(({ seat }) => seat === deed.seat));
    if (deed.type !== 'move') continue;
    const { seat, action: played, byStandIn } = deed;
    const owner = at(seats, seat).kind === 'bot' ? 'bot' : 'person';
    moves.push({ seq, seat, played, by: byStandIn ? 'stand-in' : owner });
  }
  return moves;
}

/** The moves that each seat's own player made, be it a person or a bot, and did not take back. */
export function ownMovesIn(replay: GameReplay): ReviewedMove[] {
  return movesThatStood(replay).filter(({ by }) => by !== 'stand-in');
}

/** The moves that people made and did not take back. Among bots alone, the bots' moves. */
export function movesIn(replay: GameReplay): ReviewedMove[] {
  const moves = movesThatStood(replay);
  const byPeople = moves.filter(({ by }) => by === 'person');
  return byPeople.length > 0 ? byPeople : moves;
}

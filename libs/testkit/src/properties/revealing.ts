import type { Briefing } from '../briefing';
import { demand, demandSame } from '../demands';
import { Dice } from '../dice';
import { disguised } from '../disguise';
import { eachTurn, playMove, type Match } from '../match';

/** A step with no `reveal()` can be taken back, so its player must have learned nothing from it. */
export function revealsAreDeclared(match: Match, briefing: Briefing): void {
  const { game } = match;
  eachTurn(match, (turn, random) => {
    const { before, seat, seed } = turn;
    const dice = new Dice(seed);
    const real = playMove(game, before, turn, dice);
    if (real.revealed) return;
    demand(dice.draws === 0, 'chance was drawn with no reveal()');

    const other = playMove(game, disguised(match, briefing, before, seat, random), turn, dice);
    const complaint = 'a secret came into view with no reveal()';
    demandSame(game.view(real.state, seat), game.view(other.state, seat), complaint);
  });
}

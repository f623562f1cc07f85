import { demandNo, demandSame } from '../demands';
import { witnessesOf } from '../disguise';
import { eachTurn, type Match } from '../match';

export function imaginingAgrees(match: Match): void {
  const { game } = match;
  eachTurn(match, (turn, random) => {
    const { state } = turn.step;
    for (const viewer of witnessesOf(match, turn, random)) {
      const view = game.view(state, viewer);
      const imagined = game.imagine(view, random);
      const agree = (ask: (state: object) => unknown, what: string) =>
        demandSame(ask(state), ask(imagined), `what ${viewer} imagines has ${what}`);

      demandNo(game.audit?.(imagined), `in what ${viewer} imagines, `);
      demandSame(view, game.view(imagined, viewer), `what ${viewer} imagines has another view`);
      agree((either) => game.toAct(either), 'others to act');
      agree((either) => game.outcome(either), 'another outcome');
      if (viewer !== 'spectator') agree((either) => game.actions(either, viewer), 'other actions');
    }
  });
}

import { nextStep, pick, silentTable, type Typed } from '@turnstone/engine';
import { demand, demandNo } from '../demands';
import { difference, show } from '../json';
import { junkFrom, spoil } from '../junk';
import { eachTurn, type Match } from '../match';

export function offeredIsAccepted(match: Match): void {
  const { game } = match;
  eachTurn(match, ({ before, seat }, random) => {
    const offered = game.actions(before, seat);
    demand(new Set(offered.map(show)).size === offered.length, 'an action is offered twice');
    const rate = game.appeal(before, seat);
    for (const action of offered) {
      const refusal = game.refusal(before, seat, { ...action });
      if (refusal) throw new Error(`${show(action)} is offered, but ${refusal.message}`);
      if (!Number.isFinite(rate(action))) {
        throw new Error(`the appeal of ${show(action)} is not a number`);
      }
      const state = game.clone(before);
      game.apply(state, seat, action, silentTable(random));
      demandNo(game.audit?.(state), 'after another of the offered actions, ');
    }
  });
}

export function restIsRefused(match: Match): void {
  const { game, plan, turns } = match;
  const junk = junkFrom(plan.seed);

  eachTurn(match, ({ before, seat, action }, random) => {
    const untouched = show(before);
    const offered = game.actions(before, seat);
    const isForeign = (proposal: Typed) => offered.every((other) => difference(other, proposal));

    // An action from another moment is well formed, so the game itself must say what is wrong.
    const untimely = [pick(turns, random).action, pick(turns, random).action].filter(isForeign);
    for (const proposal of untimely) {
      const reason = game.refusal(before, seat, { ...proposal })?.message;
      demand(Boolean(reason), `${show(proposal)} is not offered, but there is no reason why`);
    }

    const garbage = [action, ...untimely].flatMap((model) => spoil(model, junk, random));
    for (const proposal of garbage.filter(isForeign)) {
      const step = nextStep(game, before, seat, proposal, random);
      demand('refusal' in step, `${show(proposal)} is not offered, but is accepted`);
    }
    demand(show(before) === untouched, 'refusing changed the state');
  });
}

import {
  nextStep,
  pick,
  silentTable,
  type Proposal,
  type Random,
  type Typed,
} from '@turnstone/engine';
import fc from 'fast-check';
import { demand, demandNo } from '../demands';
import { difference, show } from '../json';
import { eachTurn, type Match } from '../match';

/** Values that tend to slip past a check: near an index, coercible to one, or on every prototype. */
const TRAPS = [-1, 0.5, 99, '0', [0], '', null, true, '__proto__', 'length', { toString: null }];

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
  const junk = [...TRAPS, ...fc.sample(fc.jsonValue(), { seed: plan.seed, numRuns: 10 })];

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

/** An action with a field that holds junk, with one missing, with one too many, and misnamed. */
function spoil({ type, ...rest }: Typed, junk: unknown[], random: Random): Proposal[] {
  const fields = Object.entries(rest);
  const misfits = [
    { ...rest, type, surplus: pick(junk, random) },
    { ...rest, type: pick(['', 'constructor', '__proto__', type.toUpperCase()], random) },
  ];
  if (fields.length === 0) return misfits;

  const [name] = pick(fields, random);
  const others = Object.fromEntries(fields.filter(([other]) => other !== name));
  return [...misfits, { ...others, type }, { ...others, type, [name]: pick(junk, random) }];
}

import type { Action } from './actions';
import { runChainFrame } from './chain';
import { choiceFor } from './choices';
import type { Decision } from './decision';
import type { RuleContext } from './events';
import type { RoundFrame } from './frames';
import { isOverrun } from './hatching-ground';
import { endGame, runRoundFrame, windUp } from './round';
import type { State } from './state';

/** Answers the pending decision, and goes no further. */
export function decide(state: State, action: Action, table: RuleContext): void {
  const { decision } = state;
  if (!decision) throw new RangeError('The game is over');
  state.decision = null;
  choiceFor(decision).perform(state, decision, action, table);
}

/** Plays on until a player has a real choice, or the game is over. */
export function advance(state: State, table: RuleContext): void {
  while (step(state, table));
}

/** Does the next thing that needs no player, and says whether there was one. */
export function step(state: State, table: RuleContext): boolean {
  if (state.ending) return false;
  if (state.decision) return decideIfForced(state, state.decision, table);

  const link = state.chain.pop();
  if (link) runChainFrame(state, link, table);
  else if (isOverrun(state)) endGame(state, 'overrun', table);
  else if (hasRunOutOfEggs(state)) windUp(state, 'no-eggs-left', table);
  else runRoundFrame(state, nextOnAgenda(state), table);
  return true;
}

/** Whether hatchings or effects are still to be resolved before the round goes on. */
export function isChainUnderWay({ chain, decision }: State): boolean {
  return chain.length > 0 || (decision !== null && 'dragon' in decision);
}

/** The phases ask only when there is a choice, but an effect may have just one target. */
function decideIfForced(state: State, decision: Decision, table: RuleContext): boolean {
  if (!('dragon' in decision)) return false;
  const [only, another] = choiceFor(decision).options(state, decision);
  if (!only || another) return false;
  decide(state, only, table);
  return true;
}

function hasRunOutOfEggs({ deck, ground, phase }: State): boolean {
  return (
    deck.length === 0 && phase !== 'final-hatching' && !ground.some(({ kind }) => kind === 'egg')
  );
}

function nextOnAgenda(state: State): RoundFrame {
  const frame = state.agenda.pop();
  if (!frame) throw new RangeError('The agenda ran out before the game ended');
  return frame;
}

import type { Game } from '@turnstone/engine';

/** A game has either somebody to act or an outcome, and an outcome places every seat. */
export function faultInEnding(game: Game, state: object, players: number): string | undefined {
  const outcome = game.outcome(state);
  const isOver = game.toAct(state).length === 0;
  if (!outcome) return isOver ? 'nobody is to act, but there is no outcome' : undefined;
  if (!isOver) return 'there is an outcome, but somebody is still to act';
  if (outcome.kind !== 'ranked') return undefined;

  const { standings } = outcome;
  if (standings.length !== players) return `the outcome ranks ${standings.length} seats`;
  return standings.some(({ rank }) => rank === 1) ? undefined : 'the outcome ranks nobody first';
}

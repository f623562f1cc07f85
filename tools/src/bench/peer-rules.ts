import { pick, seededRandom, silentTable } from '@turnstone/engine';
import { upAndDown, type Action, type Ending, type State } from '@turnstone/up-and-down';
import { deepStrictEqual } from 'node:assert';
import { loadPeer } from '../harness/workspace';

interface Match {
  G: Pick<State, 'players' | 'piles' | 'passes' | 'idleTurns'>;
  ctx: { currentPlayer: string; gameover?: { ending: Ending; scores: number[] } };
}

interface Move {
  move: string;
  args: unknown[];
}

/** Up and Down on boardgame.io's reducer: the exports of tools/peers/reducer.js. */
export interface PeerRules {
  start(seed: number): Match;
  movesOf(match: Match): Move[];
  after(match: Match, move: Move): Match;
}

const GAMES_COMPARED = 200;

/**
 * Throws unless the peer plays exactly the same game as we do, or the comparison would mean
 * nothing.
 */
export async function loadPeerRules(): Promise<PeerRules> {
  const peer = (await loadPeer('reducer.js')) as PeerRules;
  for (let seed = 1; seed <= GAMES_COMPARED; seed++) playInStep(peer, seed);
  return peer;
}

function playInStep(peer: PeerRules, seed: number): void {
  const random = seededRandom(seed);
  let match = peer.start(seed);
  while (!match.ctx.gameover) {
    const ours = stateOf(match);
    const actions = upAndDown.actions(ours, ours.turn);
    deepStrictEqual(upAndDown.audit?.(ours), undefined);
    deepStrictEqual(peer.movesOf(match), actions.map(moveFor));

    const action = pick(actions, random);
    upAndDown.apply(ours, ours.turn, action, silentTable(random));
    match = peer.after(match, moveFor(action));
    // Each side shuffles with its own random numbers, so after a mix only what a spectator sees can
    // agree.
    const compared = (state: State) =>
      action.type === 'mix' ? upAndDown.view(state, 'spectator') : state;
    // The peer doesn't pass the turn on once the game is over.
    const theirs = { ...stateOf(match), ...(ours.ending && { turn: ours.turn }) };
    deepStrictEqual(compared(theirs), compared(ours));
  }

  const outcome = upAndDown.outcome(stateOf(match));
  const scores = outcome?.kind === 'ranked' && outcome.standings.map(({ score }) => score);
  deepStrictEqual(match.ctx.gameover.scores, scores);
}

function stateOf({ G: { players, piles, passes, idleTurns }, ctx }: Match): State {
  const [turn, ending] = [Number(ctx.currentPlayer), ctx.gameover?.ending ?? null];
  return upAndDown.clone({ players, piles, passes, idleTurns, turn, ending });
}

function moveFor(action: Action): Move {
  return { move: action.type, args: action.type === 'play' ? [action.card, action.pile] : [] };
}

import { chooseAction, type Level, type Viewpoint } from '@turnstone/bots';
import { at, pick, type Random, type Typed } from '@turnstone/engine';
import { upAndDown, type State, type View } from '@turnstone/up-and-down';
import { pathToFileURL } from 'node:url';
import { loadPeer } from '../harness/workspace';

/** How long a contestant may think, and by which clock. */
interface Time {
  milliseconds: number;
  clock: () => number;
}

/** All that a contestant gets for a decision. */
export interface Turn extends Viewpoint {
  random: Random;
  time: Time;
}

export interface Contestant {
  /** The one game that it can play, if it can't play all. */
  only?: string;
  /** Called once before any worker starts. */
  prepare?(): Promise<unknown>;
  choose(turn: Turn): Typed | Promise<Typed>;
}

/** The exports of tools/peers/mcts.js. */
interface Peer {
  chooseMove(state: State, seed: number, time: Time): Promise<{ move: string; args: unknown[] }>;
}

/** Only the main thread can install the peer's packages, so a worker just imports it. */
const importPeer = () => import(pathToFileURL('tools/peers/mcts.js').href) as Promise<Peer>;

export const CONTESTANTS = {
  easy: bot('easy'),
  normal: bot('normal'),
  hard: bot('hard'),
  random: { choose: (turn) => pick(actionsIn(turn), turn.random) },
  eager: { only: upAndDown.id, choose: playEagerly },
  mcts: { only: upAndDown.id, prepare: () => loadPeer('mcts.js'), choose: askMcts },
} satisfies Record<string, Contestant>;

type Name = keyof typeof CONTESTANTS;

export function isName(text: string): text is Name {
  return Object.hasOwn(CONTESTANTS, text);
}

export function contestantNamed(name: Name): Contestant {
  return CONTESTANTS[name];
}

const EXEC = /^\s*exec:/i;

/** Whether a bot is a program of the user's, named `exec:COMMAND`. */
export function isProgram(name: string): boolean {
  return EXEC.test(name);
}

export function commandOf(name: string): string {
  return name.replace(EXEC, '').trim();
}

function bot(level: Level): Contestant {
  return {
    choose: ({ random, time, ...viewpoint }) =>
      chooseAction(viewpoint, level, { random, effort: time }),
  };
}

function actionsIn({ game, view, seat, random }: Turn): Typed[] {
  return game.actions(game.imagine(view, random), seat);
}

/** Plays a random card whenever it can. Otherwise it draws, and it mixes only if it must. */
function playEagerly(turn: Turn): Typed {
  const actions = actionsIn(turn);
  const plays = actions.filter(({ type }) => type === 'play');
  if (plays.length > 0) return pick(plays, turn.random);
  return actions.find(({ type }) => type === 'draw') ?? at(actions, 0);
}

/** MCTSBot searches a full state. It gets one that agrees with its view, as our bots do. */
async function askMcts({ view, seat, random, time }: Turn): Promise<Typed> {
  const state = upAndDown.imagine(view as View, random);
  const actions = upAndDown.actions(state, seat);
  if (actions.length === 1) return at(actions, 0);

  const seed = random.below(2 ** 31);
  const { move, args } = await (await importPeer()).chooseMove(state, seed, time);
  return { type: move, ...(move === 'play' && { card: args[0], pile: args[1] }) };
}

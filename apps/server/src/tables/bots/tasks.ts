import {
  chooseAction,
  judge,
  suspicion,
  winningChances,
  type Effort,
  type Level,
  type Thought,
} from '@turnstone/bots';
import { seededRandom, type Game, type Typed } from '@turnstone/engine';

// What a worker can be asked. A move and a judgement get one seat's view, and nothing else.

interface Played {
  view: object;
  seat: number;
  played: Typed;
}

const skills = {
  choose: (game: Game, asked: { view: object; seat: number; level: Level }, thought: Thought) =>
    chooseAction(game, asked.view, asked.seat, asked.level, thought),
  suspect: (game: Game, asked: Played, thought: Thought) =>
    suspicion(game, asked.view, asked.seat, asked.played, thought),
  judge: (game: Game, asked: Played, thought: Thought) =>
    judge(game, asked.view, asked.seat, asked.played, thought),
  chances: (game: Game, asked: { state: object }, thought: Thought) =>
    winningChances(game, asked.state, thought),
};

export type Skill = keyof typeof skills;
export type Finding<Name extends Skill> = ReturnType<(typeof skills)[Name]>;

export interface Task<Name extends Skill = Skill> {
  skill: Name;
  game: string;
  asked: Parameters<(typeof skills)[Name]>[1];
  seed: number;
  effort: Effort;
}

export function perform(games: readonly Game[], task: Task): unknown {
  const game = games.find(({ id }) => id === task.game);
  if (!game) throw new RangeError(`The worker does not know ${task.game}`);
  const thought = { random: seededRandom(task.seed), effort: task.effort };
  return skills[task.skill](game, task.asked as never, thought);
}

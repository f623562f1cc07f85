import {
  analyseStep,
  chooseAction,
  judge,
  suspicion,
  winningChances,
  type Effort,
  type Level,
  type StepToAnalyse,
  type Thought,
  type Viewpoint,
} from '@turnstone/bots';
import { withExpert } from '@turnstone/catalog/experts';
import { seededRandom, type Game, type Sides, type Typed } from '@turnstone/engine';

// What a worker can be asked. A move and a judgement get one seat's view, and nothing else.

type Seen = Omit<Viewpoint, 'game'>;

const skills = {
  choose: (game: Game, { level, ...seen }: Seen & { level: Level }, thought: Thought) =>
    chooseAction({ game, ...seen }, level, thought),
  suspect: (game: Game, { played, ...seen }: Seen & { played: Typed }, thought: Thought) =>
    suspicion({ game, ...seen }, played, thought),
  judge: (game: Game, { played, ...seen }: Seen & { played: Typed }, thought: Thought) =>
    judge({ game, ...seen }, played, thought),
  chances: (game: Game, asked: { state: object; sides: Sides }, thought: Thought) =>
    winningChances({ game, ...asked }, thought),
  analyse: ({ expert }: Game, { steps }: { steps: StepToAnalyse[] }) =>
    expert ? steps.map((step) => analyseStep(expert, step)) : [],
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
  return skills[task.skill](withExpert(game), task.asked as never, thought);
}

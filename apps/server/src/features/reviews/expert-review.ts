import type { AnalysedStep, StepToAnalyse } from '@turnstone/bots';
import { gradeOf, type Analysis, type Findings } from '@turnstone/contracts';
import { at, eventsFor, range, sum } from '@turnstone/engine';
import type { GameReplay } from '@turnstone/records';
import { movesIn, ownMovesIn, type ReviewedMove } from './moves';

/** About as long as a hard bot's move, so that no bot waits long for the thread. */
const STEPS_PER_TASK = 8;

type Analyse = (steps: StepToAnalyse[], progress: number) => Promise<AnalysedStep[]>;
type Analysed = AnalysedStep & { seq: number; move: ReviewedMove | undefined };

/** The review of a game that has an expert, which rates every decision and all the luck. */
export async function expertReview(replay: GameReplay, analyse: Analyse): Promise<Findings> {
  const moves = new Map(ownMovesIn(replay).map((move) => [move.seq + 1, move]));
  const steps: Analysed[] = [];
  while (steps.length < replay.last) {
    const first = steps.length + 1;
    const seqs = range(Math.min(STEPS_PER_TASK, replay.last - steps.length)).map((n) => first + n);
    const asked = seqs.map((seq) => stepOf(replay, seq, moves.get(seq)));
    const found = await analyse(asked, steps.length / replay.last);
    steps.push(...seqs.map((seq, index) => ({ ...at(found, index), seq, move: moves.get(seq) })));
  }

  const decisions = steps.flatMap(({ move, assessment }) => {
    if (!move || !assessment) return [];
    const { seq, seat, played } = move;
    const [equity, cost] = [rounded(assessment.equity), rounded(assessment.cost)];
    return [{ seq, seat, played, ...assessment, equity, cost }];
  });
  const worthTelling = new Set(movesIn(replay).map(({ seq }) => seq));
  return {
    chances: steps.map(({ seq, chances }) => ({ seq, bySeat: chances.map(rounded) })),
    mistakes: decisions
      .filter(({ seq, equity }) => worthTelling.has(seq) && gradeOf(equity))
      .flatMap(({ better, ...decision }) => (better ? [{ ...decision, better }] : []))
      .sort((one, other) => other.equity - one.equity),
    analysis: {
      players: replay.record.seats.map((_, seat) => performanceOf(seat, decisions, steps)),
      decisions,
    },
  };
}

function stepOf(replay: GameReplay, seq: number, move: ReviewedMove | undefined): StepToAnalyse {
  const { game, record } = replay;
  const before = replay.stateAt(Math.max(1, seq - 1));
  return {
    before: game.view(before, 'spectator'),
    after: game.view(replay.stateAt(seq), 'spectator'),
    events: eventsFor(at(record.steps, seq - 1).announcements, 'spectator'),
    ...(move && {
      move: { view: game.view(before, move.seat), seat: move.seat, played: move.played },
    }),
  };
}

function performanceOf(seat: number, decisions: Analysis['decisions'], steps: Analysed[]) {
  const own = decisions.filter((decision) => decision.seat === seat);
  const lost = roundedSum(own.map(({ equity }) => equity));
  return {
    decisions: own.length,
    errorRate: own.length > 0 ? rounded((1000 * lost) / own.length) : null,
    cost: roundedSum(own.map(({ cost }) => cost)),
    luck: roundedSum(steps.map(({ luck }) => at(luck, seat))),
  };
}

const rounded = (value: number) => Math.round(value * 10_000) / 10_000;
const roundedSum = (values: number[]) => rounded(sum(values));

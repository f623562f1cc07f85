import { at, type SearchBudget } from '@turnstone/engine';

/** How many worlds go by between two looks at the clock and at who is behind. */
const LAP = 4;
/** Fewer worlds than this may all agree by luck, and so show no error at all. */
const FEWEST_WORLDS = { toWin: 8, toDropOut: 48 };
/** By how many standard errors a choice must lead the first, or trail the best. */
const ERRORS = { toWin: 0.8, toDropOut: 3 };
/** A gain of less than this for each world is no reason to play a card that looks odd. */
const TRIFLE = 0.0005;

interface Runner {
  choice: number;
  /** The sum of its gains over the first choice, world by world, and that of their squares. */
  gain: number;
  squares: number;
}

/**
 * The choice that is worth most on average. All of them meet the same worlds, so that luck cancels
 * out. The first stands unless another is clearly better.
 */
export function race<World>(
  choices: number[],
  budget: SearchBudget,
  nextWorld: () => World,
  worthOf: (choice: number, world: World) => number,
): number {
  const usual = at(choices, 0);
  let field = choices.slice(1).map((choice): Runner => ({ choice, gain: 0, squares: 0 }));
  let worlds = 0;
  const errorOf = ({ gain, squares }: Runner) =>
    Math.sqrt(Math.max(0, squares - gain ** 2 / worlds));

  while (field.length > 0 && budget.spent < 1) {
    for (const end = worlds + LAP; worlds < end; worlds++) {
      const world = nextWorld();
      const par = worthOf(usual, world);
      budget.countPlayout();
      for (const runner of field) {
        const gain = worthOf(runner.choice, world) - par;
        budget.countPlayout();
        runner.gain += gain;
        runner.squares += gain ** 2;
      }
    }
    if (worlds < FEWEST_WORLDS.toDropOut) continue;
    const best = Math.max(0, ...field.map(({ gain }) => gain));
    field = field.filter((runner) => runner.gain + ERRORS.toDropOut * errorOf(runner) >= best);
  }

  const provenGain = (runner: Runner) => runner.gain - ERRORS.toWin * errorOf(runner);
  const [winner] = field.sort((one, other) => provenGain(other) - provenGain(one));
  return winner && worlds >= FEWEST_WORLDS.toWin && provenGain(winner) > TRIFLE * worlds
    ? winner.choice
    : usual;
}

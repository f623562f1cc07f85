import { PHASES } from '@turnstone/backgammon/training';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { runCommand, wholeNumber } from './flags';
import { compile } from './train/compile';
import { OPENING } from './train/self-play';
import { describeSpeed } from './train/speed';
import { Trainer, type Checkpoint, type Recipe } from './train/trainer';

const NETWORK = 'libs/games/backgammon/src/bot/network';
const RUNS = 'dist/training';
const GAMES_PER_CHECKPOINT = 10_000;

const USAGE = `Trains backgammon's networks from nothing, by their own play.

npm run train -- [flags]

  --games N  how many to play (1200000)
  --seed N   decides the first weights and all the dice (1)
  --speed    only measure how fast the trained networks evaluate
  --compile  only compile ${NETWORK}/kernels.wat

A run that was stopped goes on from its checkpoint in ${RUNS}, where its weights are too.
To play with them, copy them to ${NETWORK}/weights.json.`;

await runCommand(USAGE, async () => {
  const { values: flags } = parseArgs({
    options: {
      games: { type: 'string', default: '1200000' },
      seed: { type: 'string', default: '1' },
      speed: { type: 'boolean' },
      compile: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (flags.help) {
    console.log(USAGE);
  } else if (flags.speed) {
    console.log(describeSpeed());
  } else if (flags.compile) {
    const binary = await compile(readFileSync(`${NETWORK}/kernels.wat`, 'utf8'));
    writeFileSync(`${NETWORK}/kernels.json`, `${JSON.stringify(binary)}\n`);
  } else {
    train({
      seed: wholeNumber('seed', flags.seed, 1, 1_000_000),
      games: wholeNumber('games', flags.games, 1, 100_000_000),
    });
  }
});

function train(recipe: Recipe): void {
  const folder = `${RUNS}/seed-${recipe.seed}-games-${recipe.games}`;
  const checkpoint = `${folder}/checkpoint`;
  const trainer = new Trainer(recipe);
  mkdirSync(folder, { recursive: true });
  if (existsSync(checkpoint)) trainer.restore(deserialize(readFileSync(checkpoint)) as Checkpoint);

  while (trainer.played < recipe.games) {
    trainer.step();
    if (trainer.played % GAMES_PER_CHECKPOINT !== 0 && trainer.played < recipe.games) continue;
    // Stopping in the middle of a write must not spoil the last checkpoint.
    writeFileSync(`${checkpoint}.new`, serialize(trainer.save()));
    renameSync(`${checkpoint}.new`, checkpoint);
    writeFileSync(`${folder}/weights.json`, weightsFile(trainer, recipe));
    console.log(progress(trainer));
  }
  console.log(`The weights are in ${folder}/weights.json.`);
}

function weightsFile({ evaluator, played }: Trainer, recipe: Recipe): string {
  const encoded = PHASES.map((phase) => {
    const { buffer, byteLength } = evaluator.networks[phase].weights;
    return [phase, Buffer.from(buffer, 0, byteLength).toString('base64')] as const;
  });
  return `${JSON.stringify({ ...recipe, played, ...Object.fromEntries(encoded) }, null, 2)}\n`;
}

function progress({ evaluator, played }: Trainer): string {
  evaluator.clear();
  const ends = Array.from(evaluator.evaluate(OPENING), (chance) => (100 * chance).toFixed(1));
  const seconds = Math.round(process.cpuUsage().user / 1e6);
  return `${played} games, ${seconds} s of CPU. The opening's six ends, in %: ${ends.join(' ')}`;
}

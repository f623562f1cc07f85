import { trainedEvaluator } from '@turnstone/backgammon/training';
import { build } from 'esbuild';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { deserialize, serialize } from 'node:v8';
import { compile } from './compile';
import { plainEvaluator, sampleTurns } from './speed';
import { Trainer } from './trainer';

const inWorkspace = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const NETWORK = 'libs/games/backgammon/src/bot/network';
const read = (name) => readFileSync(inWorkspace(`${NETWORK}/${name}`), 'utf8');

it('has the WebAssembly that its source compiles to', async () => {
  expect(JSON.parse(read('kernels.json'))).toBe(await compile(read('kernels.wat')));
});

it('evaluates each play from the one before as plain JavaScript does from nothing', () => {
  const positions = sampleTurns(1).flatMap((turn) => turn.slice(0, 3));
  const [fast, plain] = [trainedEvaluator(), plainEvaluator()];
  const gaps = positions.flatMap((position) => {
    plain.clear();
    const expected = plain.evaluate(position);
    return [...fast.evaluate(position)].map((chance, end) => Math.abs(chance - expected[end]));
  });

  expect(positions.length).toBeGreaterThan(50);
  expect(Math.max(...gaps)).toBeLessThan(1e-4);
});

function trained(trainer, games) {
  while (trainer.played < games) trainer.step();
  return trainer;
}

it('goes on from a checkpoint as if it had never stopped', () => {
  const recipe = { seed: 7, games: 8 };
  const whole = trained(new Trainer(recipe), 4);
  const resumed = new Trainer(recipe);
  resumed.restore(deserialize(serialize(whole.save())));
  const weightsOf = ({ evaluator }) => evaluator.networks.contact.weights.join();
  const halfway = weightsOf(whole);

  expect(weightsOf(trained(resumed, 8)) === weightsOf(trained(whole, 8))).toBe(true);
  expect(weightsOf(whole) === halfway).toBe(false);
});

it('keeps the weights under 1 MB, in the bots’ worker and out of every page', async () => {
  const carriesNetwork = async (entryPoints) => {
    const { metafile } = await build({
      entryPoints: entryPoints.map(inWorkspace),
      tsconfig: inWorkspace('tsconfig.base.json'),
      loader: { '.css': 'empty' },
      packages: 'external',
      format: 'esm',
      outdir: 'unused',
      bundle: true,
      splitting: true,
      metafile: true,
      write: false,
      logLevel: 'silent',
    });
    return Object.keys(metafile.inputs).some((path) => path.includes('src/bot/network/'));
  };
  const pages = readdirSync(inWorkspace('apps/web/src/app'), { recursive: true })
    .filter((path) => /(?<!\.spec)\.tsx$/.test(path))
    .map((path) => `apps/web/src/app/${path}`);

  expect(statSync(inWorkspace(`${NETWORK}/weights.json`)).size).toBeLessThan(1_000_000);
  expect(await carriesNetwork(['apps/server/src/tables/bots/bot-worker.ts'])).toBe(true);
  expect(pages.length).toBeGreaterThan(5);
  expect(await carriesNetwork(pages)).toBe(false);
});

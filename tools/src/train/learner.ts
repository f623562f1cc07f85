import { FLOAT, type Chances, type Network } from '@turnstone/backgammon/training';
import type { Random } from '@turnstone/engine';

/** Copies of the weights that a learner needs room for: Adam's three, and one for the errors. */
export const ROOM = 4;

const BATCH = 256;
const WEIGHT_DECAY = 0.01;

/** Teaches a network by back-propagation and Adam, a batch of examples at a time. */
export class Learner {
  private examples = 0;

  constructor(private readonly network: Network) {}

  /** Small random weights, scaled so that a signal keeps its size through the layers. */
  randomise(random: Random): void {
    const { layers, weights } = this.network;
    for (const { matrix, biases, width } of layers) {
      const reach = Math.sqrt((3 * width) / (biases - matrix));
      for (let index = matrix / FLOAT; index < biases / FLOAT; index++) {
        weights[index] = (random.below(2001) / 1000 - 1) * reach;
      }
    }
  }

  /** The network has just been cleared and run, and said `guess` where it should say `target`. */
  correct(guess: Chances, target: ArrayLike<number>, rate: number): void {
    const { kernels, layers, floats, integers, weights, spare: gradients } = this.network;
    let errors = gradients + 3 * weights.byteLength;
    guess.forEach((chance, end) => {
      floats[errors / FLOAT + end] = chance - (target[end] ?? 0);
    });

    for (let depth = layers.length - 1, layer = layers[depth]; layer; layer = layers[--depth]) {
      const { list, end, matrix, biases, width } = layer;
      // The biases are the matrix's last row, whose input is always 1.
      const inputs = (biases - matrix) / width;
      integers[end / FLOAT] = inputs;
      floats[end / FLOAT + 1] = 1;
      kernels.addToRows(list, end + 2 * FLOAT, gradients + matrix, width, errors);
      if (depth === 0) break;
      const below = errors + width;
      floats.fill(0, below / FLOAT, below / FLOAT + inputs);
      kernels.passBack(list, end, matrix, width, errors, below);
      errors = below;
    }

    if (++this.examples % BATCH === 0) {
      kernels.descend(0, gradients, weights.byteLength, rate, 1 - rate * WEIGHT_DECAY);
    }
  }

  save() {
    return { memory: this.network.floats.slice(), examples: this.examples };
  }

  restore({ memory, examples }: ReturnType<Learner['save']>): void {
    this.network.floats.set(memory);
    this.examples = examples;
  }
}

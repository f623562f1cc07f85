import { bytesOf } from './base64';
import { simdKernels, type Kernels } from './kernels';

export const FLOAT = 4;
const ENTRY = 8;
const PAGE = 65_536;

/** Where a layer's parts are in memory, in bytes. */
export interface Layer {
  readonly width: number;
  readonly matrix: number;
  readonly biases: number;
  readonly sums: number;
  /** The inputs that are not 0, up to `end`. For the first layer, those that have changed. */
  readonly list: number;
  end: number;
}

/**
 * Layers of rectified linear units. The first layer's sums are kept from one run to the next and
 * only corrected for the inputs that changed, since the plays of one throw have most in common.
 */
export class Network {
  readonly kernels: Kernels;
  readonly layers: Layer[] = [];
  /** All of the memory, read both ways. */
  readonly floats: Float32Array;
  readonly integers: Int32Array;
  /** Every layer's matrix and biases, which are at the start of the memory. */
  readonly weights: Float32Array;
  readonly outputs: Float32Array;
  /** Where the room that was asked for begins. */
  readonly spare: number;
  private readonly inputs: Float32Array;
  private readonly first: Layer;
  private cursor = 0;
  private fresh = true;

  /**
   * `shape` is the number of inputs, then each layer's units, in multiples of 32. Training needs
   * `room` for that many more copies of the weights.
   */
  constructor(shape: readonly number[], room = 0, kernelsFor = simdKernels) {
    const [inputs = 0, ...units] = shape;
    const sizes = units.map((count, depth) => ({ rows: shape[depth] ?? 0, width: count * FLOAT }));
    const size = sizes.reduce((sum, { rows, width }) => sum + (rows + 1) * width, 0);
    let matrix = 0;
    let free = size;
    for (const { rows, width } of sizes) {
      const biases = matrix + rows * width;
      this.layers.push({ width, matrix, biases, sums: free, list: free + width, end: 0 });
      matrix = biases + width;
      free += width + Math.ceil((rows + 1) / 8) * 8 * ENTRY;
    }
    const [first, last] = [this.layers[0], this.layers.at(-1)];
    if (!first || !last) throw new Error('A network needs a layer.');

    const memory = new WebAssembly.Memory({ initial: Math.ceil((free + room * size) / PAGE) });
    this.kernels = kernelsFor(memory);
    this.floats = new Float32Array(memory.buffer);
    this.integers = new Int32Array(memory.buffer);
    this.weights = this.floats.subarray(0, size / FLOAT);
    this.outputs = new Float32Array(memory.buffer, last.sums, last.width / FLOAT);
    this.inputs = new Float32Array(inputs);
    this.spare = free;
    this.first = first;
    this.clear();
  }

  /** Takes weights that were saved in base 64. */
  load(saved: string): void {
    const weights = new Float32Array(bytesOf(saved).buffer);
    if (weights.length !== this.weights.length) {
      throw new RangeError('The weights are for a network of another shape. Train it again.');
    }
    this.weights.set(weights);
  }

  /** Sets every input to 0. It is needed after the weights change, and stops rounding errors growing. */
  clear(): void {
    this.inputs.fill(0);
    this.cursor = this.first.list / FLOAT;
    this.fresh = true;
  }

  /** At most once for each input between runs. */
  set(input: number, value: number): void {
    const change = Math.fround(value) - (this.inputs[input] ?? 0);
    this.inputs[input] = value;
    this.integers[this.cursor] = input;
    this.floats[this.cursor + 1] = change;
    this.cursor += 2 * Number(change !== 0);
  }

  run(): void {
    const { kernels, first } = this;
    first.end = this.cursor * FLOAT;
    let below: Layer | undefined;
    for (const layer of this.layers) {
      if (below) layer.end = kernels.listPositive(below.sums, below.width, layer.list);
      const from = below || this.fresh ? layer.biases : layer.sums;
      kernels.addRows(layer.list, layer.end, layer.matrix, layer.width, from, layer.sums);
      below = layer;
    }
    this.cursor = first.list / FLOAT;
    this.fresh = false;
  }
}

import { bytesOf } from './base64';
import compiled from './kernels.json' with { type: 'json' };

/** What kernels.wat exports, and explains. All addresses and sizes are in bytes. */
export interface Kernels {
  addRows(list: number, end: number, matrix: number, width: number, from: number, to: number): void;
  listPositive(sums: number, width: number, list: number): number;
  addToRows(list: number, end: number, matrix: number, width: number, errors: number): void;
  passBack(
    list: number,
    end: number,
    matrix: number,
    width: number,
    errors: number,
    to: number,
  ): void;
  descend(weights: number, gradients: number, size: number, rate: number, keep: number): void;
}

export function simdKernels(memory: WebAssembly.Memory): Kernels {
  const module = new WebAssembly.Module(bytesOf(compiled));
  return new WebAssembly.Instance(module, { network: { memory } }).exports as unknown as Kernels;
}

import type { Kernels } from '@turnstone/backgammon/training';

/** The forward pass in plain JavaScript, to check the WebAssembly against and to see what it gains. */
export function plainKernels({ buffer }: WebAssembly.Memory): Kernels {
  const [floats, integers] = [new Float32Array(buffer), new Int32Array(buffer)];
  const forward: Pick<Kernels, 'addRows' | 'listPositive'> = {
    addRows(list, end, matrix, width, from, to) {
      const units = width >> 2;
      const sums = to >> 2;
      floats.copyWithin(sums, from >> 2, (from >> 2) + units);
      for (let entry = list >> 2; entry < end >> 2; entry += 2) {
        const row = (matrix >> 2) + (integers[entry] ?? 0) * units;
        const value = floats[entry + 1] ?? 0;
        for (let unit = 0; unit < units; unit++) {
          floats[sums + unit] = (floats[sums + unit] ?? 0) + value * (floats[row + unit] ?? 0);
        }
      }
    },
    listPositive(sums, width, list) {
      let entry = list >> 2;
      for (let unit = 0; unit < width >> 2; unit++) {
        const sum = floats[(sums >> 2) + unit] ?? 0;
        integers[entry] = unit;
        floats[entry + 1] = sum;
        entry += 2 * Number(sum > 0);
      }
      return entry << 2;
    },
  };
  return forward as Kernels;
}

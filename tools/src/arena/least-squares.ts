import { at, range } from '@turnstone/engine';

const SWEEPS = 20_000;
/** Regularisation: an input that hardly varies gets a weight near 0. */
const RIDGE = 1;

/** A linear regression that keeps only sums, so that it can take any number of examples. */
export class LeastSquares {
  private readonly products: number[][];
  private readonly targets: number[];

  constructor(size: number) {
    this.products = range(size).map(() => range(size).fill(0));
    this.targets = range(size).fill(0);
  }

  add(inputs: number[], target: number): void {
    const used = range(inputs.length).filter((index) => inputs[index] !== 0);
    for (const row of used) {
      const [input, products] = [at(inputs, row), at(this.products, row)];
      this.targets[row] = at(this.targets, row) + input * target;
      for (const column of used)
        products[column] = at(products, column) + input * at(inputs, column);
    }
  }

  /** Solves the normal equations by Gauss–Seidel. */
  weights(): number[] {
    const weights = this.targets.map(() => 0);
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      this.products.forEach((products, row) => {
        const others = dot(products, weights) - at(products, row) * at(weights, row);
        weights[row] = (at(this.targets, row) - others) / (at(products, row) + RIDGE);
      });
    }
    return weights;
  }
}

export function dot(one: number[], other: number[]): number {
  return one.reduce((sum, value, index) => sum + value * at(other, index), 0);
}

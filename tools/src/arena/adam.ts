/** How much of the running means of a gradient and of its square is kept at each step. */
const MEMORY = { mean: 0.9, square: 0.995 };
/** A gradient well under this is from too few examples to deserve a full step. */
const DAMPING = 3;

/** Gradient ascent by Adam, which gives each weight a step to suit the size of its gradient. */
export class Adam {
  private readonly means: Float64Array;
  private readonly squares: Float64Array;
  private steps = 0;

  constructor(private readonly weights: Float64Array) {
    this.means = new Float64Array(weights.length);
    this.squares = new Float64Array(weights.length);
  }

  /** Changes the weights in place. */
  climb(gradient: Float64Array, rate: number): void {
    const { weights, means, squares } = this;
    const filled = 1 - MEMORY.square ** ++this.steps;
    gradient.forEach((slope, index) => {
      const mean = MEMORY.mean * (means[index] ?? 0) + (1 - MEMORY.mean) * slope;
      const square = MEMORY.square * (squares[index] ?? 0) + (1 - MEMORY.square) * slope ** 2;
      means[index] = mean;
      squares[index] = square;
      weights[index] =
        (weights[index] ?? 0) + (rate * mean) / (Math.sqrt(square / filled) + DAMPING);
    });
  }
}

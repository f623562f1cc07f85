/** Some measurements of one quantity, of which only the sums are kept. */
export class Sample {
  size = 0;
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.size++;
    this.sum += value;
    this.squares += value ** 2;
  }

  get mean(): number {
    return this.size > 0 ? this.sum / this.size : 0;
  }

  /** The standard error of the mean. A single measurement says nothing about it. */
  get error(): number {
    if (this.size < 2) return Infinity;
    const variance = (this.squares - this.sum * this.mean) / (this.size - 1);
    return Math.sqrt(Math.max(0, variance) / this.size);
  }
}

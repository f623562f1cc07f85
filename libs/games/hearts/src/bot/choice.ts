import type { Random } from '@turnstone/engine';
import { limits } from '../limits';

const MOST_FEATURES = 12;
/** How finely an option is drawn. */
const GRAIN = 2 ** 24;

/**
 * The options of one decision, each described by the same number of features. An option's odds are
 * the product of its features' factors. A choice is cleared and filled again for the next decision.
 */
export class Choice {
  size = 0;
  /** The features of one option after another. */
  readonly features = new Int32Array(limits.hand * MOST_FEATURES);
  private featureCount = 0;
  private readonly options = new Int32Array(limits.hand);
  private readonly odds = new Float64Array(limits.hand);
  private total = 0;

  clear(): void {
    this.size = 0;
    this.featureCount = 0;
  }

  addOption(option: number): void {
    this.options[this.size++] = option;
  }

  /** Describes the latest option. */
  add(feature: number): void {
    this.features[this.featureCount++] = feature;
  }

  get featuresEach(): number {
    return (this.featureCount / this.size) | 0;
  }

  optionAt(index: number): number {
    return this.options[index] ?? 0;
  }

  /** Works out the chances, which the methods below read. */
  weigh(factors: Float64Array): this {
    const { features, featuresEach, size } = this;
    let total = 0;
    for (let index = 0, next = 0; index < size; index++) {
      let odds = 1;
      for (const end = next + featuresEach; next < end; next++) {
        odds *= factors[features[next] ?? 0] ?? 1;
      }
      this.odds[index] = odds;
      total += odds;
    }
    this.total = total;
    return this;
  }

  chanceAt(index: number): number {
    return (this.odds[index] ?? 0) / this.total;
  }

  chanceOf(option: number): number {
    for (let index = 0; index < this.size; index++) {
      if (this.options[index] === option) return this.chanceAt(index);
    }
    return 0;
  }

  /** An option at random, by the chances. */
  draw(random: Random): number {
    let point = (random.below(GRAIN) / GRAIN) * this.total;
    let index = 0;
    while (index < this.size - 1 && (point -= this.odds[index] ?? 0) >= 0) index++;
    return this.optionAt(index);
  }
}

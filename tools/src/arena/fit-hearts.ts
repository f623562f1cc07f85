import { CODES } from '@turnstone/cards/bot';
import { at, range, seededRandom, shuffle, type Seat } from '@turnstone/engine';
import { limits, PARTS_OF_A_POINT, Playout, Position } from '@turnstone/hearts';
import { TABLE_NAMES, tables, type Choice } from '@turnstone/hearts';
import { Adam } from './adam';

// Prints libs/games/hearts/src/bot/weights.json. Four copies of the policy play each other, starting
// from no knowledge, and it moves towards the choices that did better (policy gradient).

const BATCHES = 4000;
const DEALS_A_BATCH = 200;
/** Each deal is finished this often from one position, and each line is measured by the others. */
const LINES = 4;
const LEARNING_RATE = 0.06;
/** The bonus for variety, in points. It makes the odds on a choice fall e times for that cost. */
const SLACK = 0.2;
/** The extra cost of a rival's moon. By the margin alone, each seat would leave it to the others. */
const SHAME = 13;
/** Until then stances stay as they start, so that shooting is learnt before it is judged. */
const FIRST_BATCH_FOR_STANCES = 300;
const FIRST_SHOOTING_WEIGHT = -2.5;
/** Far from the arena's seeds. */
const SEED = 900_000_000;

const SEATS = range(limits.seats);
const FEATURES = TABLE_NAMES.reduce((sum, name) => sum + tables[name].size, 0);
const FIRST_STANCE_FEATURE = tables.moonLosers.start;
const MOST_NOTES = 10_000;
/** An option whose chance is this close to what came of it teaches next to nothing. */
const NEGLIGIBLE = 0.002;

const random = seededRandom(SEED);
const weights = new Float64Array(FEATURES);
const factors = new Float64Array(FEATURES);
const gradient = new Float64Array(FEATURES);

/** A line of play that notes how each weight would have changed the chance of its choices. */
class Line extends Playout {
  /** Each seat's margin, and then its reward for the choices that it made as a shooter. */
  rewards: number[] = [];
  private notes = 0;
  private readonly features = new Int32Array(MOST_NOTES);
  private readonly rewardIndexes = new Int32Array(MOST_NOTES);
  private readonly slopes = new Float64Array(MOST_NOTES);
  private readonly varieties = new Float64Array(MOST_NOTES);

  /** Plays from a position, with the pass first unless `seatsOn` is 0, until `stop` cards are out. */
  play(start: Position, seatsOn: number, stop = Infinity): Position {
    const position = start.clone();
    this.notes = 0;
    if (seatsOn > 0) this.pass(position, SEATS, seatsOn);
    if (position.played === 0) position.begin();
    while (position.played < stop && !position.isSettled()) this.playCard(position);
    this.rewards = [
      ...SEATS.map((seat) => position.marginOf(seat) - (isMoonAgainst(position, seat) ? SHAME : 0)),
      ...SEATS.map((seat) => (position.mayShoot(seat) ? limits.moon : 0)),
    ];
    return position;
  }

  addToGradient(advantages: number[]): void {
    for (let note = 0; note < this.notes; note++) {
      const feature = this.features[note] ?? 0;
      const gain = (advantages[this.rewardIndexes[note] ?? 0] ?? 0) * (this.slopes[note] ?? 0);
      gradient[feature] = (gradient[feature] ?? 0) + gain + SLACK * (this.varieties[note] ?? 0);
    }
  }

  protected choose(choice: Choice, seat: Seat, position: Position): number {
    const chosen = choice.weigh(factors).draw(random);
    const { size, features, featuresEach } = choice;
    if (size === 1) return chosen;

    let entropy = 0;
    for (let index = 0; index < size; index++) {
      entropy -= choice.chanceAt(index) * Math.log(choice.chanceAt(index));
    }
    const rewardIndex = position.isShooting(seat) ? limits.seats + seat : seat;
    for (let index = 0; index < size; index++) {
      const chance = choice.chanceAt(index);
      const slope = (choice.optionAt(index) === chosen ? 1 : 0) - chance;
      if (Math.abs(slope) < NEGLIGIBLE) continue;
      const variety = -chance * (Math.log(chance) + entropy);
      for (let nth = 0; nth < featuresEach; nth++, this.notes++) {
        this.features[this.notes] = features[index * featuresEach + nth] ?? 0;
        this.rewardIndexes[this.notes] = rewardIndex;
        this.slopes[this.notes] = slope;
        this.varieties[this.notes] = variety;
      }
    }
    return chosen;
  }
}

const lines = range(LINES).map(() => new Line());
const adam = new Adam(weights);
weights.fill(FIRST_SHOOTING_WEIGHT, tables.moonTaken.at(1, 0, 0, 0));

for (const batch of range(BATCHES)) {
  factors.set(weights.map(Math.exp));
  gradient.fill(0);
  for (let deal = 0; deal < DEALS_A_BATCH; deal++) learnFromDeal();
  if (batch < FIRST_BATCH_FOR_STANCES) gradient.fill(0, FIRST_STANCE_FEATURE);
  adam.climb(gradient, LEARNING_RATE * (1 - batch / BATCHES));
}

const parts = Array.from(weights, (weight) => Math.round(weight * SLACK * PARTS_OF_A_POINT));
const entries = TABLE_NAMES.map((name) => {
  const { start, size } = tables[name];
  return [name, parts.slice(start, start + size)];
});
console.log(JSON.stringify(Object.fromEntries(entries)));

function isMoonAgainst(position: Position, seat: Seat): boolean {
  return SEATS.some((other) => other !== seat && position.mayShoot(other));
}

function learnFromDeal(): void {
  let start = new Position(random.below(5) === 0);
  for (const [index, card] of shuffle([...CODES], random).entries()) {
    start.give(index % limits.seats, card);
  }
  let seatsOn = random.below(limits.seats);
  // Lines that part late differ by less luck, so they teach more about the late tricks.
  if (random.below(5) < 3) {
    start = at(lines, 0).play(start, seatsOn, 1 + random.below(32));
    seatsOn = 0;
  }

  for (const line of lines) line.play(start, seatsOn);
  const meanOf = (index: number) =>
    lines.reduce((sum, { rewards }) => sum + at(rewards, index), 0) / LINES;
  const means = range(2 * limits.seats).map(meanOf);
  for (const line of lines) {
    const gaps = line.rewards.map((reward, index) => reward - at(means, index));
    line.addToGradient(gaps.map((gap) => (gap * LINES) / (LINES - 1)));
  }
}

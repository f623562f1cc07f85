import {
  ENDS,
  Evaluator,
  hasContact,
  Network,
  PHASES,
  POSITION_SIZE,
} from '@turnstone/backgammon/training';
import { seededRandom, type Random } from '@turnstone/engine';
import { Learner, ROOM } from './learner';
import { playGame, type Example } from './self-play';

/** With the code, all that decides the weights. */
export interface Recipe {
  seed: number;
  games: number;
}

/** Lessons are drawn from the latest positions, so that a batch mixes many games. */
const REMEMBERED = 100_000;
/** Early on, targets go stale quickly, and fewer are used: this share of all that were seen. */
const RECENT = { share: 0.01, least: 3000 };
const LESSONS_PER_POSITION = 2;
const RATE = { first: 1e-3, last: 5e-6, warmUpGames: 100 };
/** How a game turned out says much at first. Later it adds more of the dice's noise than news. */
const LAMBDA = { first: 0.7, last: 0.2 };

export type Checkpoint = ReturnType<Trainer['save']>;

/** Teaches the networks from nothing, by their own play. */
export class Trainer {
  readonly evaluator = new Evaluator((shape) => new Network(shape, ROOM));
  played = 0;
  private seen = 0;
  private readonly positions = new Int8Array(REMEMBERED * POSITION_SIZE);
  private readonly targets = new Float32Array(REMEMBERED * ENDS.length);
  private readonly learners = {
    contact: new Learner(this.evaluator.networks.contact),
    race: new Learner(this.evaluator.networks.race),
  };

  constructor(private readonly recipe: Recipe) {
    const random = seededRandom(-recipe.seed);
    for (const phase of PHASES) this.learners[phase].randomise(random);
  }

  /** Plays one more game and learns. Each has a seed of its own, so a run can resume anywhere. */
  step(): void {
    const { seed, games } = this.recipe;
    const left = 1 - this.played / games;
    const random = seededRandom(Math.imul(seed, 0x1000_0001) + this.played++);
    const lambda = LAMBDA.last + (LAMBDA.first - LAMBDA.last) * left ** 4;
    const warmth = Math.min(this.played / RATE.warmUpGames, 1);
    const rate = warmth * (RATE.last + (RATE.first - RATE.last) * left ** 1.5);

    const examples = playGame(this.evaluator, random, lambda);
    for (const example of examples) this.remember(example);
    for (let lesson = 0; lesson < examples.length * LESSONS_PER_POSITION; lesson++) {
      this.learn(random, rate);
    }
  }

  save() {
    const { recipe, played, seen, positions, targets, learners } = this;
    const [contact, race] = [learners.contact.save(), learners.race.save()];
    return { recipe, played, seen, positions, targets, contact, race };
  }

  restore(checkpoint: Checkpoint): void {
    this.played = checkpoint.played;
    this.seen = checkpoint.seen;
    this.positions.set(checkpoint.positions);
    this.targets.set(checkpoint.targets);
    for (const phase of PHASES) this.learners[phase].restore(checkpoint[phase]);
  }

  private remember({ position, target }: Example): void {
    const slot = this.seen++ % REMEMBERED;
    this.positions.set(position, slot * POSITION_SIZE);
    this.targets.set(target, slot * ENDS.length);
  }

  private learn(random: Random, rate: number): void {
    const recent = Math.min(RECENT.least + this.seen * RECENT.share, REMEMBERED, this.seen);
    const slot = (this.seen - 1 - random.below(Math.floor(recent))) % REMEMBERED;
    const position = this.positions.subarray(slot * POSITION_SIZE, (slot + 1) * POSITION_SIZE);
    const target = this.targets.subarray(slot * ENDS.length, (slot + 1) * ENDS.length);
    this.evaluator.clear();
    const guess = this.evaluator.evaluate(position);
    this.learners[hasContact(position) ? 'contact' : 'race'].correct(guess, target, rate);
  }
}

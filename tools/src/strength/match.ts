import { backgammon, type Action, type Event, type State, type View } from '@turnstone/backgammon';
import { expert } from '@turnstone/backgammon/expert';
import { at, firstStep, nextStep, seededRandom } from '@turnstone/engine';
import type { Level, Random, SearchBudget, Seat } from '@turnstone/engine';

/** The search then always goes to its full depth, however busy the machine is. */
const NO_CLOCK: SearchBudget = { spent: 0, countPlayout: () => undefined };

export interface Decision {
  view: View;
  seat: Seat;
  action: Action;
  /** Of CPU time, if one of our bots made it. */
  milliseconds?: number;
}

/** A match whose dice follow from a seed. */
export class Match {
  state: State;
  readonly decisions: Decision[] = [];
  private readonly events: Event[];
  private readonly dice: Random;
  private readonly whims: Random;

  constructor(length: number, seed: number) {
    this.dice = seededRandom(seed);
    this.whims = seededRandom(~seed);
    const { state, announcements } = firstStep(backgammon, 2, this.dice, { length });
    this.state = state;
    this.events = announcements.map(({ event }) => event);
  }

  /** Nobody, once it is over. */
  get toAct(): Seat | undefined {
    return backgammon.toAct(this.state)[0];
  }

  playBot(seat: Seat, level: Level): void {
    const view = backgammon.view(this.state, seat);
    const started = process.cpuUsage();
    const action = expert.choose(view, seat, level, this.whims, NO_CLOCK);
    const { user, system } = process.cpuUsage(started);
    this.play({ view, seat, action, milliseconds: (user + system) / 1000 });
  }

  play(decision: Decision): void {
    const step = nextStep(backgammon, this.state, decision.seat, decision.action, this.dice);
    if ('refusal' in step) throw new Error(step.refusal.message);
    this.state = step.state;
    this.events.push(...step.announcements.map(({ event }) => event));
    this.decisions.push(decision);
  }

  toMat(): string {
    const { events, state: end } = this;
    const facts = { names: ['one', 'two'], date: '2000-01-01', start: null, forfeit: null };
    return at(backgammon.formats ?? [], 0).write({ ...facts, standIns: [], events, end });
  }
}

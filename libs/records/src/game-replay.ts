import {
  withDelta,
  type GameRecord,
  type Moment,
  type RecordedStep,
  type Viewer,
} from '@turnstone/contracts';
import {
  at,
  range,
  rulesVersionOf,
  sidesOf,
  upgradeState,
  withDefaults,
  type Game,
  type Options,
  type Sides,
} from '@turnstone/engine';
import { logEntryFor } from './log-entry';

/** Reaching any step applies fewer than this many deltas, however long the game is. */
const KEYFRAME_EVERY = 25;
export const MOMENT_LOG_STEPS = 30;

type Stored = NonNullable<RecordedStep['whole']>;

/** A step, with the position after it in the form that today's rules read. */
export interface Frame {
  seq: number;
  step: RecordedStep;
  state: object;
  /** Whether older or newer rules than today's were in force. */
  otherRules: boolean;
  /** Whether the file has the position in an older form. */
  migrated: boolean;
}

/** The positions of a recorded game, in any order. It never plays a move, so no rules fix breaks it. */
export class GameReplay {
  /** The states after steps 1, 1 + KEYFRAME_EVERY and so on. */
  private readonly keyframes: Stored[] = [];

  constructor(
    readonly game: Game,
    readonly record: GameRecord,
  ) {}

  /** The number of the last step. The first is 1. */
  get last(): number {
    return this.record.steps.length;
  }

  get options(): Options {
    return withDefaults(this.game, this.record.options);
  }

  get sides(): Sides {
    return sidesOf(this.game, this.record.seats.length, this.record.options);
  }

  /** Each step in turn. One that changes nothing has the same `state` as the one before. */
  *frames(): Generator<Frame> {
    let stored: Stored | undefined;
    let state: object = {};
    let rulesVersion = 1;
    for (const [index, step] of this.record.steps.entries()) {
      const before = stored;
      stored = after(before, step);
      if (stored !== before) state = this.upgraded(stored);
      rulesVersion = step.rulesVersion ?? rulesVersion;
      yield {
        seq: index + 1,
        step,
        state,
        otherRules: rulesVersion !== rulesVersionOf(this.game),
        migrated: stored.stateVersion !== this.game.stateVersion,
      };
    }
  }

  stateAt(seq: number): object {
    const keyframe = Math.floor((seq - 1) / KEYFRAME_EVERY);
    const since = this.record.steps.slice(keyframe * KEYFRAME_EVERY + 1, seq);
    return this.upgraded(since.reduce(after, this.keyframe(keyframe)));
  }

  momentAt(seq: number, viewer: Viewer): Moment {
    const state = this.stateAt(seq);
    const first = Math.max(0, seq - MOMENT_LOG_STEPS);
    return {
      seq,
      view: this.game.view(state, viewer),
      toAct: seq === this.last ? [] : this.game.toAct(state),
      log: this.record.steps
        .slice(first, seq)
        .map((step, index) => logEntryFor(first + index + 1, step, viewer)),
    };
  }

  /** What each seat saw, in seat order. */
  seatViewsAt(seq: number): object[] {
    const state = this.stateAt(seq);
    return range(this.record.seats.length).map((seat) => this.game.view(state, seat));
  }

  private keyframe(wanted: number): Stored {
    const { keyframes, record } = this;
    while (keyframes.length <= wanted) {
      const seq = keyframes.length * KEYFRAME_EVERY + 1;
      const before = keyframes.at(-1) ?? after(undefined, at(record.steps, 0));
      const since = record.steps.slice(Math.max(1, seq - KEYFRAME_EVERY), seq);
      keyframes.push(since.reduce(after, before));
    }
    return at(keyframes, wanted);
  }

  private upgraded({ state, stateVersion }: Stored): object {
    return upgradeState(this.game, state, stateVersion);
  }
}

function after(before: Stored | undefined, { whole, delta = {} }: RecordedStep): Stored {
  if (whole) return whole;
  if (!before) throw new RangeError('the first step has no whole state');
  if (Object.keys(delta ?? {}).length === 0) return before;
  return { ...before, state: withDelta(before.state, delta) };
}

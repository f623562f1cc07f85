import {
  limits,
  withDelta,
  type GameRecord,
  type Moment,
  type RecordedStep,
  type Viewer,
} from '@turnstone/contracts';
import { at, range, upgradeState, type Game } from '@turnstone/engine';
import { logEntryFor } from './log-entry';

/** Reaching any step applies fewer than this many deltas, however long the game is. */
const KEYFRAME_EVERY = 25;
export const MOMENT_LOG_STEPS = 30;

type Stored = NonNullable<RecordedStep['whole']>;

/** The positions of a recorded game, in any order. It never plays a move, so no rules fix breaks it. */
export class Reel {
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

  /** The state after each step in turn. */
  *states(): Generator<object> {
    let stored: Stored | undefined;
    for (const [index, step] of this.record.steps.entries()) {
      stored = after(stored, step);
      if (index % KEYFRAME_EVERY === 0)
        this.keyframes[index / KEYFRAME_EVERY] ??= ofSaneSize(stored);
      yield this.upgraded(stored);
    }
  }

  stateAt(seq: number): object {
    const keyframe = Math.floor((seq - 1) / KEYFRAME_EVERY);
    if (keyframe >= this.keyframes.length) Array.from(this.states());
    const since = this.record.steps.slice(keyframe * KEYFRAME_EVERY + 1, seq);
    return this.upgraded(since.reduce(after, at(this.keyframes, keyframe)));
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

  private upgraded({ state, stateVersion }: Stored): object {
    return upgradeState(this.game, state, stateVersion);
  }
}

function after(before: Stored | undefined, { whole, delta = {} }: RecordedStep): Stored {
  if (whole) return whole;
  if (!before) throw new RangeError('the first step has no whole state');
  return { ...before, state: withDelta(before.state, delta) };
}

/** A small file could otherwise make every one of its steps as slow as a huge state is. */
function ofSaneSize(stored: Stored): Stored {
  if (JSON.stringify(stored).length > limits.positionBytes)
    throw new RangeError('a position is too large');
  return stored;
}

import { isSameJson, type Result } from '@turnstone/contracts';
import type { Outcome } from '@turnstone/engine';
import { Conduct, endsWith, GOES_ON, type Ending } from './conduct';
import { playAgain } from './play-again';
import type { Frame, GameReplay } from './game-replay';
import { resultOf } from './results';

type StepFault = 'position' | 'deed' | 'after-end' | 'unfinished' | 'result';

/** The first and the last of the steps that today's rules can't play again. */
export interface Unchecked {
  first: number;
  last: number;
}

type Finding = { fault: StepFault; seq: number } | { unchecked: Unchecked | undefined };

/** Goes through a game whose draws are true, up to its result. It stops at the first fault. */
export function checkSteps(replay: GameReplay): Finding {
  const check = new StepCheck(replay);
  let seq = 1;
  try {
    for (const frame of replay.frames()) {
      const fault = check.faultIn(frame);
      if (fault) return { fault, seq };
      seq++;
    }
  } catch {
    // The rules were written for their own states, and throw anything at a foreign one.
    return { fault: 'position', seq };
  }
  return { unchecked: check.unchecked };
}

class StepCheck {
  unchecked?: Unchecked;
  private readonly conduct: Conduct;
  private before?: object;

  constructor(private readonly replay: GameReplay) {
    this.conduct = new Conduct({ ...replay.record, sides: replay.sides });
  }

  /** Takes each step in turn. */
  faultIn(frame: Frame): StepFault | undefined {
    const { game, record, last } = this.replay;
    const { deed } = frame.step;
    const allowed = this.before
      ? this.conduct.allows(deed, this.unchecked ? undefined : game.toAct(this.before))
      : deed.type === 'start';
    if (!allowed) return 'deed';

    const isPlay = deed.type === 'start' || deed.type === 'move';
    const ending = isPlay ? this.play(frame) : this.notice(frame);
    if (!ending) return 'position';
    this.before = frame.state;

    if (frame.seq < last) return ending.certain ? 'after-end' : undefined;
    if (ending.results.some((result) => isSameJson(result, record.result))) return undefined;
    return ending === GOES_ON ? 'unfinished' : 'result';
  }

  /** Checks the start or a move. Nothing if the file has it wrong. */
  private play(frame: Frame): Ending | undefined {
    const { seq, step, state, otherRules, migrated } = frame;
    const played = otherRules ? undefined : playAgain(this.replay, this.before, frame);
    // A migration may only guess at a new field, so a migrated position need not match.
    if (!played && !otherRules && !migrated) return undefined;
    if (!played) this.unchecked = { first: this.unchecked?.first ?? seq, last: seq };

    const undoable = step.draws.length === 0 && !played?.revealed;
    this.conduct.note(step.deed, undoable ? this.before : undefined);
    if (step.deed.type === 'start') return GOES_ON;
    const outcome = played ? this.replay.game.outcome(state) : claimedBy(this.replay.record.result);
    if (!outcome) return GOES_ON;
    const { record, sides } = this.replay;
    const result = resultOf(outcome, { seats: record.seats, sides }, this.conduct.resignations);
    return { ...endsWith(result), certain: Boolean(played) };
  }

  /** Checks any other step, which needs no rules. Nothing if the file has it wrong. */
  private notice({ step, state }: Frame): Ending | undefined {
    const { deed, draws, announcements } = step;
    const expected = deed.type === 'undo' ? this.conduct.undoTarget() : this.before;
    if (!isSameJson([expected, [], []], [state, draws, announcements])) return undefined;
    this.conduct.note(deed);
    return this.conduct.endingBy(deed);
  }
}

/** What other rules must have decided, if they ended the game with this result. */
function claimedBy(result: Result): Outcome | undefined {
  if (result.kind === 'everybody-lost') return { kind: result.kind };
  if (result.kind !== 'ranked') return undefined;
  const standings = result.standings.map(({ rank, score }) => ({ rank, score: score ?? 0 }));
  return { kind: 'ranked', standings };
}

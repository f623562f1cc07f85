import type { Seat } from '@turnstone/engine';
import type { EffectDecision } from './decision';
import type { DragonId, Family } from './dragons';
import type { Ending, Phase } from './state';

/** One step of a round that is still to come. */
export type RoundFrame = Readonly<
  | { kind: 'start-phase'; phase: Phase }
  | DrawFrame
  /** `seat` moves a handler if it can, and the turn goes round until nobody can. */
  | { kind: 'move-turn'; seat: Seat }
  | { kind: 'place-turn'; seat: Seat }
  | { kind: 'hatch'; seat: Seat; dragon: DragonId }
  | { kind: 'incubate'; seat: Seat; dragon: DragonId }
  | { kind: 'end-round' }
  | { kind: 'end-game'; ending: Ending }
>;

export type DrawFrame = Readonly<
  | { kind: 'handler-draw'; seat: Seat; handler: number }
  | { kind: 'income-draw'; seat: Seat; dragon: DragonId }
  /** A draw whose colour the player picks, thanks to `dragon`. */
  | { kind: 'chosen-draw'; seat: Seat; dragon: DragonId }
  /** A draw that is lost to the famine of `dragon`. */
  | { kind: 'skipped-draw'; seat: Seat; dragon: DragonId }
>;

/** One step of a chain of hatchings and effects that is still to come. */
export type ChainFrame = Readonly<
  | { kind: 'hatch-adopted'; seat: Seat; dragon: DragonId }
  | EffectFrame
  /** Hatches `slot` wild, if by then it holds an unclaimed egg (of `family`, if there is one). */
  | { kind: 'spread'; slot: number; family: Family | null }
  /** Empties spoiled mixes, and hatches complete unclaimed eggs until there is none. */
  | { kind: 'settle' }
  | { kind: 'ask'; decision: EffectDecision }
  | { kind: 'shuffle' }
  | { kind: 'catch-up'; seat: Seat }
>;

/** `index` counts among the card's effects of that sort. */
export type EffectFrame = Readonly<
  | { kind: 'domestic-effect'; seat: Seat; dragon: DragonId; index: number }
  | { kind: 'wild-effect'; slot: number; dragon: DragonId; index: number }
>;

/** Puts frames on a stack so that they run in the order given, before all that is already there. */
export function schedule<Frame>(stack: Frame[], frames: readonly NoInfer<Frame>[]): void {
  for (const frame of frames.toReversed()) stack.push(frame);
}

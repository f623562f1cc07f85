import type { Seat } from '@turnstone/engine';
import type { Action, ActionOf } from './actions';
import type { Color } from './colors';
import type { DragonId, Temperature } from './dragons';
import type { RuleContext } from './events';
import type { State } from './state';

/** A choice that every round brings. Each comment starts with the actions that answer it. */
export type TurnDecision = Readonly<
  /** `take` or `draw-random`, for the handler with this id, which stands on `color` in the Field. */
  | { kind: 'draw'; seat: Seat; handler: number; color: Color }
  /** `enter-ring`, `enter-tower`, `claim`, `stay` or `rest`, with a handler that may move. */
  | { kind: 'move'; seat: Seat }
  /** `place` on any space, or `pass`. */
  | { kind: 'place'; seat: Seat }
  /** `place` on the same space again, or `stop`. */
  | { kind: 'place-more'; seat: Seat; slot: number; space: number }
>;

/** A choice that the effect of `dragon` asks for. */
export type EffectDecision = Readonly<{ seat: Seat; dragon: DragonId } & Question>;

type Question =
  /** `take` one of `colors` from the bag. */
  | { kind: 'collect'; colors: readonly Color[] }
  /** `remove` up to `left` more, or `stop`. The first removal settles `slot`. */
  | {
      kind: 'remove-elements';
      colors: readonly Color[];
      left: number;
      slot: number | null;
      /** Whether the player keeps what they remove, or it goes to the bag. */
      keep: boolean;
    }
  /** `choose-egg`, unclaimed, to hatch as one's own. */
  | { kind: 'adopt-egg'; maxPoints: number }
  /** `choose-egg`, unclaimed, to hatch wild, or `stop`. */
  | { kind: 'release-egg' }
  /** `choose-egg`, a rival's, to take over. */
  | { kind: 'seize-egg' }
  /** `choose-handler` to send to the egg that is being taken over. */
  | { kind: 'send-handler'; slot: number }
  /** `choose-rival` to rob. */
  | { kind: 'steal-elements' }
  /** `choose-dragon`, a rival's. */
  | { kind: 'steal-dragon'; temperature: Temperature; maxPoints: number }
  /** `choose-dragon` among the view's `peek`, to lie at `depth`: those above it are settled. */
  | { kind: 'reorder-deck'; count: number; depth: number }
  /** `choose-handler` to give up. */
  | { kind: 'lose-handler' }
  /** `choose-dragon` among one's most valuable, to return to the deck. */
  | { kind: 'return-dragon' }
  /** `choose-dragon` to give to `partner`, who has the fewest. */
  | { kind: 'offer-dragon'; partner: Seat }
  /** `choose-dragon` to give to `partner`, in return for the one `offered`. */
  | { kind: 'repay-dragon'; partner: Seat; offered: DragonId };

export type Decision = TurnDecision | EffectDecision;

export type DecisionOf<Kind extends Decision['kind']> = Extract<Decision, { kind: Kind }>;

/** What may be done about one kind of decision, and what comes of it. */
export interface Choice<Asked extends Decision, Answer extends Action> {
  /** Empty if an effect has nothing to act on. A single option is taken without asking. */
  options(state: State, decision: Asked): Answer[];
  /** Is only ever given one of its own `options`. */
  perform(state: State, decision: Asked, action: Answer, table: RuleContext): void;
}

/** The `Choice` for a kind of decision that actions of these types answer. */
export type ChoiceOf<Kind extends Decision['kind'], Type extends Action['type']> = Choice<
  DecisionOf<Kind>,
  ActionOf<Type>
>;

import type { Context, Seat } from '@turnstone/engine';
import type { Color } from './colors';
import type { DragonId } from './dragons';
import type { DomesticEffect, WildEffect } from './effects/effect';
import type { Pile } from './pile';
import type { Ending, Phase, Place } from './state';

/** Why a player gets an element from the bag: for a handler in some place, or for a dragon. */
export type Source = Place | Readonly<{ at: 'dragon'; dragon: DragonId }>;

/** A card in the Hatching Ground. */
interface AtSlot {
  slot: number;
  dragon: DragonId;
}

/** One space of an egg in the Hatching Ground. */
interface AtSpace extends AtSlot {
  space: number;
}

type RoundEvent =
  | { type: 'round-started'; round: number; leader: Seat }
  | { type: 'phase-started'; phase: Phase }
  | { type: 'passed'; seat: Seat }
  | { type: 'stopped'; seat: Seat }
  /** A placing turn for which the player had nothing to place. */
  | { type: 'turn-skipped'; seat: Seat }
  | { type: 'game-ended'; ending: Ending };

type ElementEvent =
  /** From the bag to a player. */
  | { type: 'element-drawn'; seat: Seat; color: Color; source: Source; random: boolean }
  /** The bag held nothing that would do. */
  | { type: 'nothing-drawn'; seat: Seat; source: Source }
  /** Lost to the famine of `dragon`. */
  | { type: 'draw-skipped'; seat: Seat; dragon: DragonId }
  /** From a player to an egg. `as` differs from `color` for a joker. */
  | ({ type: 'element-placed'; seat: Seat; color: Color; as: Color } & AtSpace)
  /** From the bag to an egg, by a wild effect. */
  | ({ type: 'element-added'; color: Color } & AtSpace)
  /** From an egg, by a player, who keeps it or puts it in the bag. */
  | ({ type: 'element-removed'; seat: Seat; color: Color; kept: boolean } & AtSpace)
  /** From an egg to the bag, by a wild effect. */
  | ({ type: 'elements-destroyed'; colors: Color[] } & AtSpace)
  /** From an egg to the bag, because nobody may finish the mix any more. */
  | ({ type: 'mix-spoiled'; colors: Color[] } & AtSpace)
  | { type: 'elements-stolen'; seat: Seat; rival: Seat; elements: Pile }
  | { type: 'stored-elements-destroyed'; seat: Seat; elements: Pile };

/** `handler` is the handler's id. */
type HandlerEvent =
  /** `forced` if the rules or an effect moved it. Staying on the ring is a move along it. */
  | { type: 'handler-moved'; seat: Seat; handler: number; from: Place; to: Place; forced: boolean }
  | { type: 'handler-stayed'; seat: Seat; handler: number; place: Place }
  | { type: 'handler-gained'; seat: Seat; handler: number; cause: 'effect' | 'catch-up' }
  | { type: 'handler-lost'; seat: Seat; handler: number; from: Place };

/** `colors` are the elements that went from the egg to the bag. */
type EggEvent =
  | ({ type: 'egg-dealt' } & AtSlot)
  /** The marked card was dealt, as a wild dragon. */
  | ({ type: 'swarm-arrived' } & AtSlot)
  | ({ type: 'egg-lifted'; seat: Seat; colors: Color[] } & AtSlot)
  | ({ type: 'egg-adopted'; seat: Seat; colors: Color[] } & AtSlot)
  | ({ type: 'egg-released'; seat: Seat } & AtSlot)
  /** `seat` is taking over the egg of `rival`. The handlers' moves follow. */
  | ({ type: 'egg-seized'; seat: Seat; rival: Seat } & AtSlot)
  /** `due` is the round in which it hatches. */
  | { type: 'incubation-started'; seat: Seat; dragon: DragonId; due: number }
  | { type: 'incubation-delayed'; seat: Seat; dragon: DragonId; due: number }
  | { type: 'incubation-skipped'; seat: Seat; dragon: DragonId }
  | { type: 'hatched'; seat: Seat; dragon: DragonId }
  | ({ type: 'hatched-wild'; colors: Color[] } & AtSlot)
  /** From the Hatching Ground to the deck. */
  | ({ type: 'card-returned'; colors: Color[] } & AtSlot);

type DragonEvent =
  /** An effect begins. What it does follows in events of its own. */
  | { type: 'domestic-effect'; seat: Seat; dragon: DragonId; effect: DomesticEffect }
  | ({ type: 'wild-effect'; effect: WildEffect } & AtSlot)
  /** The effect that just began found nothing to act on. */
  | { type: 'effect-fizzled'; dragon: DragonId }
  | { type: 'dragon-stolen'; seat: Seat; rival: Seat; dragon: DragonId }
  /** It changes hands once `partner` has chosen what to give in return. */
  | { type: 'dragon-offered'; seat: Seat; partner: Seat; dragon: DragonId }
  | { type: 'dragons-traded'; seat: Seat; partner: Seat; gave: DragonId; got: DragonId | null }
  /** From a player to the deck. */
  | { type: 'dragon-returned'; seat: Seat; dragon: DragonId };

/** Only `seat` hears the form of these that names cards. */
type DeckEvent =
  | { type: 'deck-shuffled' }
  /** `dragons` has the top card first. */
  | { type: 'deck-peeked'; seat: Seat; count: number; dragons?: DragonId[] }
  /** `depth` is 0 for the top of the deck. */
  | { type: 'card-put-back'; seat: Seat; depth: number; dragon?: DragonId };

/** Something that happened, with all that it takes to word and to animate it. */
export type Event = Readonly<
  RoundEvent | ElementEvent | HandlerEvent | EggEvent | DragonEvent | DeckEvent
>;

export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

export type RuleContext = Context<Event>;

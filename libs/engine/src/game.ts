import type { Expert } from './expert';
import type { Option, Options } from './options';
import type { Orders } from './orders';
import type { Random } from './random';
import type { Reason, Refusal } from './refusal';
import type { FileFormat } from './transcript';

/** A place at the table, counted from 0. */
export type Seat = number;

export type Viewer = Seat | 'spectator';

/** Lists of seats that win or lose together. Every seat is in exactly one. */
export type Sides = Seat[][];

/** Which way a game's scores count. */
export type Best = 'highest' | 'lowest';

/** Actions and events are plain JSON objects, told apart by their `type`. */
export interface Typed {
  readonly type: string;
}

/** What a player asks to do. It comes from outside, so its fields may hold anything. */
export interface Proposal extends Typed {
  readonly [field: string]: unknown;
}

/** Who hears an event that is not for everybody. Spectators are among those who are not `only`. */
export type Audience = { only: Seat } | { except: Seat };

/** All that the rules may touch besides their state. */
export interface Context<Event> {
  readonly random: Random;
  /** Announces an event, to everybody unless `audience` is given. It must not change afterwards. */
  emit(event: Event, audience?: Audience): void;
  /** Says that somebody saw something hidden, so that the step can't be taken back. */
  reveal(): void;
}

export interface Standing {
  /** 1 is best. Partners share a rank, and so do sides that tie. */
  rank: number;
  score: number;
}

/** `standings` is in seat order. A game of one side is won with rank 1, or else everybody lost. */
export type Outcome = { kind: 'ranked'; standings: Standing[] } | { kind: 'everybody-lost' };

/** How a game stands, in terms that the site can word without the game's board. */
export interface Summary {
  /** Such as round 4 of 15, counted from 1. Null in a game without rounds, as is an open `of`. */
  stage: { round: number; of: number | null } | null;
  /** In seat order, what each would score if the game ended now. */
  scores: number[];
  /** What the scores count. */
  unit: 'points' | 'cards';
  best: Best;
}

/** A six-sided die, as it fell for a seat. */
export interface Die {
  seat: Seat;
  face: number;
}

/** Higher is better. It is declared as a method so that any game is still a `Game`. */
export type Rating<Action> = { rate(action: Action): number }['rate'];

/** How a running game is likely to end. */
export interface Forecast {
  /**
   * The final scores to expect, in seat order and the same for partners. Higher is better here, even
   * if the game's lowest score wins. Only the gaps matter: for one side alone, the gap to 0.
   */
  scores: number[];
  /** How uncertain they are: the lead that makes a seat e times as likely to win as another. */
  spread: number;
}

/** Lets a search stop well before the end of a long game. */
export interface Evaluation<State> {
  /**
   * A number that goes up by one every so often, such as the round. Lines of play are cut off as a
   * stage begins, so that they are compared at the same moment.
   */
  stage(state: State): number;
  /** Need only be accurate as a stage begins. */
  forecast(state: State): Forecast;
  /** How many new stages a line of play sees begin before it is cut off. 2 unless given. */
  readonly horizon?: number;
}

/** Keeps count of the time or the playouts that a search may use. */
export interface SearchBudget {
  /** The share that is gone: 1 or more once it is time to stop. */
  readonly spent: number;
  countPlayout(): void;
}

/**
 * The rules of one game. States, views, actions and events are plain JSON, with no `undefined` in
 * them, so that a game can be stored between any two decisions.
 */
export interface Game<
  State extends object = object,
  Action extends Typed = Typed,
  View extends object = object,
  Event extends Typed = Typed,
> {
  readonly id: string;
  /** For the messages that the server sends out. The id, unless given. */
  readonly name?: string;
  /** Goes up when the shape of `State` changes. */
  readonly stateVersion: number;
  /** By the version that it takes, a pure function that gives a state of the next version. */
  readonly migrations?: Readonly<Record<number, (state: object) => object>>;
  /**
   * 1 unless given. Goes up with every change to what a set-up, a move or `imagine` leads to, to
   * what is allowed or to the outcome, so that games which were played before are not held to it.
   */
  readonly rulesVersion?: number;
  readonly players: { readonly min: number; readonly max: number };
  /** Live clocks that suit the game's number of decisions, fastest first. */
  readonly clocks?: readonly {
    bankSeconds: number;
    incrementSeconds: number;
    delaySeconds?: number;
  }[];
  /** What a table's host may choose. One that is added later defaults to the game as it was. */
  readonly options?: readonly Option[];
  /** Whether the highest score is best, as it is unless given, or the lowest. */
  readonly best?: Best;

  /** Who plays with whom. Without it, every seat plays for itself. */
  sides?(players: number, options: Options): Sides;
  /** `options` has a value for each of the game's own. Keep those that matter later in the state. */
  setup(players: number, table: Context<Event>, options: Options): State;
  /** A copy that shares nothing changeable with `state`. */
  clone(state: State): State;
  /** Who is to act. Empty exactly when the game is over. */
  toAct(state: State): Seat[];
  /** Never empty for a seat that is to act, and empty for any other. */
  actions(state: State, seat: Seat): Action[];
  /** Why a seat that is to act may not do this. Nothing if it is one of its `actions`. */
  refusal(state: State, seat: Seat, proposal: Proposal): Refusal | undefined;
  /** Changes `state` in place, up to the next real choice. `action` is one of `actions`. */
  apply(state: State, seat: Seat, action: Action, table: Context<Event>): void;
  /** All that a seat, or a spectator, may know. It shares nothing changeable with `state`. */
  view(state: State, viewer: Viewer): View;
  /** A full state that agrees with a view, with what is hidden dealt at random. */
  imagine(view: View, random: Random): State;
  /** How the game ended. Nothing while it runs. */
  outcome(state: State): Outcome | undefined;
  /**
   * Sizes a position up, to say how good each of a seat's `actions` looks with no look ahead.
   * It is the rule of thumb that bots start from, and reads only what the seat can see. Below 0
   * is for what no sensible player would do unless forced: even the easy bot shuns that.
   */
  appeal(state: State, seat: Seat): Rating<Action>;
  /** Without one, a search plays every line to the end of the game. */
  readonly evaluation?: Evaluation<State>;
  /** The hard bot's choice among several actions, where the general search doesn't suit the game. */
  search?(view: View, seat: Seat, random: Random, budget: SearchBudget): Action;
  /** Only a game from `withExpert` has it, so that no page that imports the catalog carries it. */
  readonly expert?: Expert<View, Action, Event>;
  /**
   * For a review: what `played` does worse than `better`, as a fact that the seat could see in its
   * `view`. Both are among its `actions`. Nothing if no one fact tells them apart.
   */
  explain?(view: View, seat: Seat, played: Action, better: Action): Reason | undefined;
  /** Whether two of a seat's `actions` come to the same thing, so that a puzzle accepts either. */
  interchangeable?(view: View, one: Action, other: Action): boolean;
  /**
   * Whether the seat that played `action` is still in the same turn in `after`, as when it has rolled
   * and must now play, or waits for the answer to an offer. A live clock then gains no time, and its delay
   * runs on. Nor does an offer restart a correspondence clock. Otherwise each decision is a turn of its own.
   */
  continuesTurn?(action: Action, after: State): boolean;
  /**
   * For a game whose only chance is dice, each thrown as `1 + random.below(6)`: those that an event
   * shows, with the seats in the order of their draws. Verifying then traces every throw.
   */
  diceIn?(event: Event): Die[];
  /** What a finished game can be exported as, besides the site's own record. */
  readonly formats?: readonly FileFormat<State, Event>[];
  /**
   * For a game whose set-up draws lots for the first move, apart from the deal: whom they fell on.
   * An event then gives that move to seat 0, and so can share it out.
   */
  firstMover?(start: State): Seat;
  /** For a table's card in lists. It is given the spectator's view. */
  summary?(view: View): Summary;
  /** Lets players leave routine decisions to the table. */
  readonly orders?: Orders<Action, View>;
  /**
   * What is wrong with a state that correct rules could never reach, such as a card lost or
   * doubled. Tests and simulations ask after every step, so it should be quick.
   */
  audit?(state: State): string | undefined;
}

/** A game without what only the server, bots and tests need. */
export type Rules<
  State extends object,
  Action extends Typed,
  View extends object,
  Event extends Typed,
> = Omit<
  Game<State, Action, View, Event>,
  | 'appeal'
  | 'evaluation'
  | 'search'
  | 'expert'
  | 'explain'
  | 'interchangeable'
  | 'firstMover'
  | 'summary'
  | 'formats'
  | 'orders'
  | 'audit'
>;

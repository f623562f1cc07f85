import type { Audience, Context, Game, Proposal, Seat, Typed, Viewer } from './game';
import { sameJson } from './json';
import { withDefaults, type Options } from './options';
import type { Random } from './random';
import { illegalState, unknownAction, type Refusal } from './refusal';

export interface Announcement<Event = Typed> {
  event: Event;
  audience?: Audience;
}

/** The set-up, or one action with all that followed from it. */
export interface Step<State = object, Event = Typed> {
  state: State;
  announcements: Announcement<Event>[];
  revealed: boolean;
}

/** An option that is left out has its default. */
export function firstStep<State extends object, Event extends Typed>(
  game: Game<State, Typed, object, Event>,
  players: number,
  random: Random,
  options?: Options,
): Step<State, Event> {
  const { min, max } = game.players;
  if (!Number.isInteger(players) || players < min || players > max) {
    throw new RangeError(`${game.id} is for ${min} to ${max} players, not ${players}`);
  }
  return record(random, (table) => game.setup(players, table, withDefaults(game, options)));
}

/** Plays a proposal on a copy of `before`, or refuses it. `before` is never changed. */
export function nextStep<State extends object, Event extends Typed>(
  game: Game<State, Typed, object, Event>,
  before: State,
  seat: Seat,
  proposal: Typed,
  random: Random,
): Step<State, Event> | { refusal: Refusal } {
  const toAct = game.toAct(before);
  if (toAct.length === 0) return { refusal: illegalState('game-over', 'the game is over') };
  if (!toAct.includes(seat)) {
    return { refusal: illegalState('not-your-turn', 'it is not your turn') };
  }

  // The game's own action is played, never the proposal, so nothing foreign can reach the state.
  const action = game.actions(before, seat).find((offered) => sameJson(offered, proposal));
  if (!action) {
    return { refusal: game.refusal(before, seat, proposal as Proposal) ?? unknownAction };
  }

  return record(random, (table) => {
    const state = game.clone(before);
    game.apply(state, seat, action, table);
    return state;
  });
}

/** The events that one viewer may hear. */
export function eventsFor<Event>(announcements: Announcement<Event>[], viewer: Viewer): Event[] {
  return announcements.filter(({ audience }) => hears(viewer, audience)).map(({ event }) => event);
}

/** A table at which nobody listens, for playouts. */
export function silentTable(random: Random): Context<unknown> {
  return { random, emit: ignore, reveal: ignore };
}

function ignore(): void {
  // Nobody listens.
}

function hears(viewer: Viewer, audience: Audience | undefined): boolean {
  if (!audience) return true;
  return 'only' in audience ? viewer === audience.only : viewer !== audience.except;
}

function record<State, Event>(
  random: Random,
  play: (table: Context<Event>) => State,
): Step<State, Event> {
  const announcements: Announcement<Event>[] = [];
  let revealed = false;
  const state = play({
    random,
    emit: (event, audience) => announcements.push({ event, ...(audience && { audience }) }),
    reveal: () => (revealed = true),
  });
  return { state, announcements, revealed };
}

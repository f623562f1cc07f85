import { readCards, sortCards, type Play } from '@turnstone/cards';
import { eventsFor, sameJson, seededRandom, silentTable } from '@turnstone/engine';
import type { Announcement, Rules, Seat, Typed } from '@turnstone/engine';

export const LEARNER: Seat = 0;

/** One thing that the coach says, and the moves that go with it. */
export interface Lesson<Action> {
  /** Names the coach's words. */
  text: string;
  /** The learner's moves, in any order. A lesson that wants none is only read. */
  wants?: readonly Action[];
  /** The moves that follow, each made by the last seat that is to act. */
  then?: readonly Action[];
  /** Whether those are made all at once, and not one by one. */
  skips?: boolean;
}

/** A deal that is played by the real rules, with every move laid down. */
export interface Script<
  State extends object,
  Action extends Typed,
  View extends object,
  Event extends Typed,
> {
  rules: Rules<State, Action, View, Event>;
  opening: State;
  lessons: readonly Lesson<Action>[];
}

/** How far a learner has come. */
export interface Progress<State, Action, Event> {
  state: State;
  /** How many lessons are over. */
  done: number;
  /** What is left of the lesson's `wants`. */
  wanted: readonly Action[];
  /** What is left of its `then`, once the learner has done their part. */
  pending: readonly Action[];
  step: { seq: number; events: Event[] };
}

/** For setting a script up. Nothing in one is left to chance, so any seed will do. */
export const anyTable = () => silentTable(seededRandom(0));

export const plays = (cards: string): Play[] =>
  readCards(cards).map((card) => ({ type: 'play', card }));

export const handsOf = (...hands: string[]) => hands.map((hand) => sortCards(readCards(hand)));

/** The ways to get on through a script. Each throws if the rules refuse a move of the script's. */
export function follow<
  State extends object,
  Action extends Typed,
  View extends object,
  Event extends Typed,
>({ rules, opening, lessons }: Script<State, Action, View, Event>) {
  type At = Progress<State, Action, Event>;

  function begin(done: number, { state, step }: Pick<At, 'state' | 'step'>): At {
    return { state, step, done, wanted: lessons[done]?.wants ?? [], pending: [] };
  }

  function move(at: At, seat: Seat, action: Action): At {
    if (!rules.actions(at.state, seat).some((allowed) => sameJson(allowed, action))) {
      throw new Error(`The rules don't allow seat ${seat} to play ${JSON.stringify(action)}`);
    }
    const state = rules.clone(at.state);
    const said: Announcement<Event>[] = [];
    rules.apply(state, seat, action, {
      ...anyTable(),
      emit: (event, audience) => said.push({ event, ...(audience && { audience }) }),
    });
    return { ...at, state, step: { seq: at.step.seq + 1, events: eventsFor(said, LEARNER) } };
  }

  function settle(at: At): At {
    return at.pending.length > 0 ? at : begin(at.done + 1, at);
  }

  /** Makes the next of the pending moves. */
  function tick(at: At): At {
    const [action, ...pending] = at.pending;
    if (!action) return at;
    return settle({ ...move(at, rules.toAct(at.state).at(-1) ?? LEARNER, action), pending });
  }

  /** Goes on from a lesson that has been read, or whose moves the learner has made. */
  function goOn(at: At): At {
    const lesson = lessons[at.done];
    if (!lesson || at.wanted.length > 0 || at.pending.length > 0) return at;
    let next = settle({ ...at, pending: lesson.then ?? [] });
    if (!lesson.skips) return next;
    while (next.pending.length > 0) next = tick(next);
    return { ...next, step: { ...next.step, events: [] } };
  }

  /** Nothing if this is not a move that the lesson wants. */
  function act(at: At, action: Action): At | undefined {
    const wanted = at.wanted.filter((other) => !sameJson(other, action));
    if (wanted.length === at.wanted.length) return undefined;
    return goOn({ ...move(at, LEARNER, action), wanted });
  }

  return { start: begin(0, { state: opening, step: { seq: 0, events: [] } }), tick, goOn, act };
}

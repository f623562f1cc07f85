import {
  across,
  BAR,
  boardAfter,
  countAt,
  draftOf,
  HOME,
  isRace,
  OFF,
  ofSeat,
  opponentOf,
  pipsOf,
  type Draft,
  type Play,
  type Step,
  type View,
} from '@turnstone/backgammon';
import { sameJson } from '@turnstone/engine';

/** A play in the making. */
export interface Making {
  view: View;
  steps: readonly Step[];
  draft: Draft;
  /** The die that a tap tries first. */
  firstDie: number | undefined;
}

/** The steps that a checker can make next, the one that a tap makes first. */
export function stepsFrom({ draft, firstDie }: Making, from: number): Step[] {
  return draft.next
    .filter((step) => step.from === from)
    .sort((one, other) => Number(other.die === firstDie) - Number(one.die === firstDie));
}

/** Every place that a checker can reach with one die or more, and its shortest way there. */
export function routesFrom(making: Making, from: number): Map<number, Step[]> {
  const routes = new Map<number, Step[]>();
  const ways = stepsFrom(making, from).map((step) => ({ way: [step], to: step.to }));
  // The list grows as it is read, so shorter ways come first.
  for (const { way, to } of ways) {
    if (!routes.has(to)) routes.set(to, way);
    const onwards = draftOf(making.view, [...making.steps, ...way]).next;
    for (const step of onwards)
      if (step.from === to) ways.push({ way: [...way, step], to: step.to });
  }
  return routes;
}

/** The steps that are still needed to make a play. Nothing if those so far lead elsewhere. */
export function stepsTowards(play: Play, { view, steps, draft }: Making): Step[] | undefined {
  const reaches = ({ plays }: Draft) => plays.some((other) => sameJson(other, play));
  if (!reaches(draft)) return undefined;
  const isListed = (step: Step) => Number(play.steps.some((own) => sameJson(own, step)));
  const rest: Step[] = [];
  for (let { next } = draft; next.length > 0;) {
    const after = (step: Step) => draftOf(view, [...steps, ...rest, step]);
    const step = [...next]
      .sort((one, other) => isListed(other) - isListed(one))
      .find((candidate) => reaches(after(candidate)));
    if (!step) return undefined;
    ({ next } = after(step));
    rest.push(step);
  }
  return rest;
}

export interface Shortcut {
  kind: 'forced' | 'bearOff';
  play: Play;
}

/** The play that one tap makes: the only one left, or in a race the one that takes most off. */
export function shortcutOf({ view, steps, draft }: Making): Shortcut | undefined {
  const [only, second] = draft.plays;
  if (!only || draft.play) return undefined;
  if (!second) return { kind: 'forced', play: only };
  const isHome = ofSeat(view.board, view.turn).every((count, point) => point <= HOME || !count);
  if (steps.length > 0 || !isHome || !isRace(view.board)) return undefined;

  // Then fewer pips, and then more points with a checker, so that later throws miss less.
  const worthOf = (play: Play) => {
    const side = ofSeat(boardAfter(view.board, view.turn, play.steps), view.turn);
    return 1e4 * countAt(side, OFF) - 10 * pipsOf(side) + side.filter(Boolean).length;
  };
  const play = draft.plays.reduce((best, other) => (worthOf(other) > worthOf(best) ? other : best));
  return { kind: 'bearOff', play };
}

/** Why a checker of the player's can't move. */
export function whyStuck({ view, draft }: Making, from: number) {
  if (draft.play) return 'done';
  if (from !== BAR && countAt(ofSeat(draft.board, view.turn), BAR) > 0) return 'barFirst';
  const other = ofSeat(draft.board, opponentOf(view.turn));
  const isOpen = (die: number) => from > die && countAt(other, across(from - die)) < 2;
  return draft.diceLeft.some(isOpen) ? 'mostDice' : 'blocked';
}

import { at, type Seat } from '@turnstone/engine';
import { deck, fits, type Card } from './cards';
import { limits } from './limits';
import { topOf, type Pile, type Player, type State } from './state';

export type Play = Readonly<{ type: 'play'; card: Card; pile: Pile }>;
export type Action = Play | Readonly<{ type: 'draw' } | { type: 'mix' } | { type: 'pass' }>;

// Bots list actions millions of times, so each one is built once and shared.
const draw: Action = Object.freeze({ type: 'draw' });
const mix: Action = Object.freeze({ type: 'mix' });
const pass: Action = Object.freeze({ type: 'pass' });
const playsOnFirst = playsByTop(0);
const playsOnSecond = playsByTop(1);

/** For each top card that a pile can have: the cards that fit it, and the action that plays each. */
function playsByTop(pile: Pile): Map<Card, Map<Card, Play>> {
  const play = (card: Card): [Card, Play] => [card, Object.freeze({ type: 'play', card, pile })];
  const playsOn = (top: Card) => new Map(deck.filter((card) => fits(card, top)).map(play));
  return new Map(deck.map((top) => [top, playsOn(top)]));
}

/** Every way to put one of `cards` on one of the piles. */
export function playsOf(cards: readonly Card[], { piles }: State): Play[] {
  const onFirst = playsOnFirst.get(topOf(piles[0]));
  const onSecond = playsOnSecond.get(topOf(piles[1]));
  const plays: Play[] = [];
  for (const card of cards) {
    const first = onFirst?.get(card);
    if (first) plays.push(first);
    const second = onSecond?.get(card);
    if (second) plays.push(second);
  }
  return plays;
}

export function mayDraw({ hand, stack }: Player): boolean {
  return stack.length > 0 && hand.length < limits.fullHand;
}

export function mayMix({ hand, stack }: Player): boolean {
  return stack.length > 0 && hand.length >= limits.handToMix;
}

export function toAct(state: State): Seat[] {
  return state.ending ? [] : [state.turn];
}

export function actions(state: State, seat: Seat): Action[] {
  if (state.ending || seat !== state.turn) return [];
  const player = at(state.players, seat);
  const allowed: Action[] = playsOf(player.hand, state);
  if (mayDraw(player)) allowed.push(draw);
  if (mayMix(player)) allowed.push(mix);
  if (allowed.length === 0) allowed.push(pass);
  return allowed;
}

import { shuffle, type Context } from '@turnstone/engine';
import { deck } from './cards';
import type { Event } from './events';
import { limits } from './limits';
import { topCards, type Player, type State } from './state';

export function deal(table: Context<Event>): State {
  const cards = shuffle([...deck], table.random);
  const take = (count: number) => cards.splice(-count);
  const player = (): Player => ({ hand: take(limits.freshHand), stack: take(limits.freshStack) });
  const state: State = {
    players: [player(), player()],
    piles: [take(1), take(1)],
    turn: table.random.below(2),
    passes: 0,
    idleTurns: 0,
    ending: null,
  };
  table.reveal();
  table.emit({ type: 'dealt', starter: state.turn, piles: topCards(state) });
  return state;
}

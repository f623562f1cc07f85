import { at, shuffle, type Context, type Seat } from '@turnstone/engine';
import type { Action, Play } from './actions';
import { endingAfter } from './ending';
import type { Event } from './events';
import { limits } from './limits';
import { rivalOf, topOf, type State } from './state';

type RuleContext = Context<Event>;

/** A turn is exactly one action. */
export function takeTurn(state: State, seat: Seat, action: Action, table: RuleContext): void {
  switch (action.type) {
    case 'play':
      play(state, seat, action, table);
      break;
    case 'draw':
      draw(state, seat, table);
      break;
    case 'mix':
      mix(state, seat, table);
      break;
    case 'pass':
      table.emit({ type: 'passed', seat });
      break;
  }
  state.passes = action.type === 'pass' ? state.passes + 1 : 0;
  state.idleTurns = action.type === 'play' ? 0 : state.idleTurns + 1;
  state.turn = rivalOf(seat);
  state.ending = endingAfter(state, seat, action);
  if (state.ending) table.emit({ type: 'ended', ending: state.ending });
}

// Not a reveal: the player learns nothing by showing a card of their own, so they may take it back.
function play(state: State, seat: Seat, { card, pile }: Play, table: RuleContext): void {
  const { hand } = at(state.players, seat);
  table.emit({ type: 'played', seat, card, pile, covered: topOf(state.piles[pile]) });
  hand.splice(hand.indexOf(card), 1);
  state.piles[pile].push(card);
}

function draw(state: State, seat: Seat, table: RuleContext): void {
  const { hand, stack } = at(state.players, seat);
  const card = topOf(stack);
  stack.pop();
  hand.push(card);
  table.reveal();
  table.emit({ type: 'drew', seat, card }, { only: seat });
  table.emit({ type: 'drew', seat }, { except: seat });
}

function mix(state: State, seat: Seat, table: RuleContext): void {
  const player = at(state.players, seat);
  player.stack.push(...player.hand);
  player.hand = shuffle(player.stack, table.random).splice(-limits.freshHand);
  table.reveal();
  table.emit({ type: 'mixed', seat, hand: [...player.hand] }, { only: seat });
  table.emit({ type: 'mixed', seat }, { except: seat });
}

import type { Seat } from '@turnstone/engine';
import type { ActionOf } from '../actions';
import { catchUp } from '../catch-up';
import type { ChoiceOf } from '../decision';
import { dragonOf, type DragonId } from '../dragons';
import type { EventOf, RuleContext } from '../events';
import { handOver, loseDragon, playerAt, rivalsOf } from '../players';
import type { State } from '../state';

export const stealDragon: ChoiceOf<'steal-dragon', 'choose-dragon'> = {
  options: (state, { seat, temperature, maxPoints }) =>
    rivalsOf(state, seat)
      .flatMap((rival) => playerAt(state, rival).dragons.map(dragonOf))
      .filter((dragon) => dragon.temperature === temperature && dragon.points <= maxPoints)
      .map(({ id }) => chooseDragon(id)),

  perform(state, { seat }, { dragon }, table) {
    const rival = state.players.findIndex(({ dragons }) => dragons.includes(dragon));
    handOver(dragon, playerAt(state, rival), playerAt(state, seat));
    table.emit({ type: 'dragon-stolen', seat, rival, dragon });
  },
};

export const returnDragon: ChoiceOf<'return-dragon', 'choose-dragon'> = {
  options(state, { seat }) {
    const dragons = playerAt(state, seat).dragons.map(dragonOf);
    const best = Math.max(...dragons.map(({ points }) => points));
    return dragons.filter(({ points }) => points === best).map(({ id }) => chooseDragon(id));
  },

  perform: (state, { seat }, { dragon }, table) => returnToDeck(state, seat, dragon, table),
};

export const offerDragon: ChoiceOf<'offer-dragon', 'choose-dragon'> = {
  options: (state, { seat }) => playerAt(state, seat).dragons.map(chooseDragon),

  perform(state, { seat, dragon, partner }, { dragon: offered }, table) {
    if (playerAt(state, partner).dragons.length === 0) {
      trade(state, { seat, partner, gave: offered, got: null }, table);
      return;
    }
    table.emit({ type: 'dragon-offered', seat, partner, dragon: offered });
    state.decision = { kind: 'repay-dragon', seat: partner, dragon, partner: seat, offered };
  },
};

export const repayDragon: ChoiceOf<'repay-dragon', 'choose-dragon'> = {
  options: (state, { seat }) => playerAt(state, seat).dragons.map(chooseDragon),

  perform(state, { seat, partner, offered }, { dragon }, table) {
    trade(state, { seat: partner, partner: seat, gave: offered, got: dragon }, table);
  },
};

/** The deck still has to be shuffled afterwards. */
export function returnToDeck(state: State, seat: Seat, dragon: DragonId, table: RuleContext): void {
  loseDragon(playerAt(state, seat), dragon);
  state.deck.push(dragon);
  table.emit({ type: 'dragon-returned', seat, dragon });
}

export function chooseDragon(dragon: DragonId): ActionOf<'choose-dragon'> {
  return { type: 'choose-dragon', dragon };
}

function trade(
  state: State,
  terms: Omit<EventOf<'dragons-traded'>, 'type'>,
  table: RuleContext,
): void {
  const { seat, partner, gave, got } = terms;
  handOver(gave, playerAt(state, seat), playerAt(state, partner));
  if (got) handOver(got, playerAt(state, partner), playerAt(state, seat));
  table.emit({ type: 'dragons-traded', ...terms });
  catchUp(state, seat, table);
  catchUp(state, partner, table);
}

import { range, rankBy, unknownAction, type Game } from '@turnstone/engine';

export interface Tally {
  scores: number[];
  /** Who has yet to pass in this round. */
  waiting: number[];
  roundsLeft: number;
  rolls: number[];
}

/** Scores a point. Like the next two, it keeps the turn. */
export const count = { type: 'count' };
export const roll = { type: 'roll' };
export const peek = { type: 'peek' };
/** Ends the turn. It is all that a bot does. */
export const pass = { type: 'pass' };
/** Ends the game. */
export const finish = { type: 'finish' };

function variant(id: string, whoActs: (waiting: number[]) => number[]): Game<Tally> {
  const toAct = ({ waiting, roundsLeft }: Tally) => (roundsLeft > 0 ? whoActs(waiting) : []);
  return {
    id,
    stateVersion: 1,
    players: { min: 2, max: 4 },
    setup: (players) => ({
      scores: range(players).fill(0),
      waiting: range(players),
      roundsLeft: 10,
      rolls: [],
    }),
    clone: copy,
    toAct,
    actions: (state, seat) =>
      toAct(state).includes(seat) ? [count, roll, peek, pass, finish] : [],
    refusal: () => unknownAction,
    apply(state, seat, { type }, table) {
      table.emit({ type, seat });
      if (type === 'count') state.scores[seat]++;
      if (type === 'roll') state.rolls.push(table.random.below(1_000_000));
      if (type === 'peek') table.reveal();
      if (type === 'finish') state.roundsLeft = 0;
      if (type === 'pass') endTurn(state, seat);
    },
    view: copy,
    imagine: (view) => copy(view as Tally),
    outcome: (state) => (state.roundsLeft > 0 ? undefined : rankBy('highest', state.scores)),
    appeal:
      () =>
      ({ type }) =>
        Number(type === 'pass'),
  };
}

function endTurn(state: Tally, seat: number): void {
  state.waiting = state.waiting.filter((other) => other !== seat);
  if (state.waiting.length > 0) return;
  state.waiting = range(state.scores.length);
  state.roundsLeft--;
}

function copy(state: Tally): Tally {
  return JSON.parse(JSON.stringify(state));
}

/** A game with next to no rules, for testing tables. Seat 0 starts, and the most points win. */
export const tally = variant('tally', (waiting) => waiting.slice(0, 1));

/** The same, but everybody takes their turn at once. */
export const tallyTogether = variant('tally-together', (waiting) => waiting);

import { bitOf, cardAt, codeOf, sizeOf, suitIn } from '@turnstone/cards/bot';
import { mostAppealing, pick, range, seededRandom, silentTable } from '@turnstone/engine';
import { spades } from '..';
import { newGame } from '../../test/given';
import { budgetOf, seen, standing } from '../../test/seen';
import { chooseCard } from './playing';
import { handOf, Position, SPADES } from './position';
import { Worlds } from './worlds';

const PLAIN = '2S 5S 7S AH KH 4H AC 3C 8C KD 5D 6D 9D';

/** Plays a game of one deal, and returns the lead of seats 0 and 2. */
function playDeal(seed: number, choose): number {
  const random = seededRandom(seed);
  const { state } = newGame(seed, { target: 0 });
  while (!spades.outcome(state)) {
    const [seat] = spades.toAct(state);
    spades.apply(state, seat, choose(state, seat, random), silentTable(random));
  }
  return state.sheet[0].points[0] - state.sheet[0].points[1];
}

it('follows a deal as the rules do, and has a legal card for every position', () => {
  for (const seed of range(40)) {
    playDeal(seed, (state, seat, random) => {
      const actions = spades.actions(state, seat);
      if (state.phase === 'bidding') return pick(actions.slice(0, 5), random);
      const position = Position.after(state);
      const { tricksWon, broken } = spades.view(state, seat);
      expect([position.turn, position.isBroken, position.wonBy(0)]).toEqual([
        seat,
        broken,
        tricksWon[0],
      ]);
      const card = cardAt(chooseCard(handOf(state.hands[seat]), position));
      expect(actions).toContainEqual({ type: 'play', card });
      return pick(actions, random);
    });
  }
});

describe('its guesses', () => {
  function share({ view }, test): number {
    const worlds = new Worlds(view, seededRandom(1));
    return range(400).filter(() => test(worlds.next())).length / 400;
  }
  const holds = (seat, card) => (hands) => hands[seat][suitIn(codeOf(card))] & bitOf(codeOf(card));

  it('give the high spades to a high bid, and not to a nil', () => {
    const position = seen(PLAIN, [0, 6, 2]);
    expect(share(position, holds(0, 'AS'))).toBeLessThan(0.03);
    expect(share(position, holds(1, 'AS'))).toBeGreaterThan(0.6);
    expect(share(position, (hands) => sizeOf(hands[1][SPADES]) >= 4)).toBeGreaterThan(0.7);
  });

  it('give no card of a suit to a seat that has shown out of it', () => {
    expect(share(seen(PLAIN, [3, 3, 3, 3], '2H 3D'), (hands) => hands[1][1] !== 0)).toBe(0);
  });

  it('doubt that a seat which let a trick go could have won it', () => {
    const position = seen(PLAIN.replace('3C ', ''), [3, 3, 3, 3], '2C 4C QC 5C');
    expect(share(position, holds(3, 'KC'))).toBeLessThan(share(position, holds(1, 'KC')) / 2);
  });
});

describe('the search', () => {
  it('stops by its budget, repeats itself, and is the rule of thumb with no time', () => {
    const position = seen(PLAIN, [3, 3, 3, 3]);
    const budget = budgetOf(200);

    const action = spades.search(position.view, 0, seededRandom(1), budget);

    expect(budget.count).toBeGreaterThanOrEqual(200);
    expect(budget.count).toBeLessThan(200 + 4 * 13);
    expect(action.card).toBe(position.hard(200));
    expect(position.hard(0)).toBe(position.normal());
  });

  it('bids for the game: a doubtful nil only when nothing else can win', () => {
    const hand = '3S 9S JS 4H 8H QH 2C 7C KC 3D 6D 10D JD';
    expect(seen(hand, [3, 4, 3], '', standing([0, 270])).hard()).toBeGreaterThan(0);
    expect(seen(hand, [3, 4, 3], '', standing([270, 210])).hard()).toBe(0);
  });

  // Playouts are cheap in the last tricks, and luck has less say.
  it('gets more out of endings than the rule of thumb does', () => {
    const normal = (state, seat, random) => mostAppealing(spades, state, seat, random);
    const hard = (state, seat, random) =>
      seat % 2 === 0 && state.tricks.length >= 7
        ? spades.search(spades.view(state, seat), seat, random, budgetOf(100))
        : normal(state, seat, random);
    const gains = range(80).map((seed) => playDeal(seed, hard) - playDeal(seed, normal));

    // A point or two is only a bag.
    expect(gains.filter((gain) => gain > 20).length).toBeGreaterThan(
      2 * gains.filter((gain) => gain < -20).length + 2,
    );
  });
});

it('forecasts a lead for partners alike, less for their bags, and surer near the end', () => {
  const forecast = (totals, bags?) =>
    spades.evaluation.forecast({ ...newGame().state, ...standing(totals, bags) });
  const [clean, laden] = [forecast([100, 50]), forecast([100, 50], [9, 0])];

  expect(clean.scores).toEqual([50, 0, 50, 0]);
  expect(laden.scores[0]).toBeLessThan(0);
  expect(forecast([280, 230]).spread).toBeLessThan(clean.spread);
});

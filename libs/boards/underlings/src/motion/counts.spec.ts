import { eventsFor, mostAppealing, pick, seededRandom } from '@turnstone/engine';
import { scoresOf, underlings, type View } from '@turnstone/underlings';
import { countsBefore } from './counts';

const countsOf = (view: View) => ({
  bag: view.bag,
  deck: view.deckSize,
  stored: view.players.map(({ elements }) => elements),
  scores: scoresOf(view),
});

it.each([2, 3, 4, 5, 6])(
  'winds each step of a game for %i back to the counts before it',
  (players) => {
    const random = seededRandom(players);
    const heard = [];
    const table = { random, emit: (event) => heard.push({ event }), reveal: () => undefined };
    const state = underlings.setup(players, table);

    while (state.decision) {
      const { seat } = state.decision;
      const before = underlings.view(state, 'spectator');
      // Some play at random, so that eggs hatch wild too.
      const action =
        random.below(3) > 0
          ? mostAppealing(underlings, state, seat, random)
          : pick(underlings.actions(state, seat), random);
      heard.length = 0;
      underlings.apply(state, seat, action, table);

      const after = underlings.view(state, 'spectator');
      expect(countsOf(countsBefore(after, eventsFor(heard, 'spectator')))).toEqual(
        countsOf(before),
      );
    }
  },
);

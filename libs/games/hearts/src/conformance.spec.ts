import { playedBy, sortCards } from '@turnstone/cards';
import { shuffle } from '@turnstone/engine';
import { conformance } from '@turnstone/testkit';
import { redeal } from '../test/given';
import { giverTo, hearts } from '.';

/** A player sees their hand, what they passed and, once all have chosen, what they got. */
function disguise(state, viewer, random): void {
  const others = [0, 1, 2, 3].filter((seat) => seat !== viewer);
  const isPassing = state.phase === 'passing';
  const lists = isPassing ? [state.hands, state.passed] : [state.hands];
  const places = lists.flatMap((list) => others.map((seat) => ({ list, seat })));
  const heaps = redeal(
    places.map(({ list, seat }) => list[seat]),
    random,
  );
  places.forEach(({ list, seat }, index) => (list[seat] = heaps[index]));
  if (isPassing) return;

  const { direction } = hearts.view(state, 'spectator');
  for (const seat of others) {
    const giver = giverTo(seat, direction);
    if (giver === viewer || direction === 'none') continue;
    const cards = [...state.hands[seat], ...playedBy(state, seat, 4)];
    state.passed[giver] = sortCards(shuffle(cards, random).slice(0, 3));
  }
}

const rarities = {
  all: ['the moon', 'a tie for first place'],
  among(events) {
    const { row } = events.find(({ type }) => type === 'scored') ?? {};
    if (!row) return [];
    const lowest = row.totals.filter((total) => total === Math.min(...row.totals));
    const isTie = events.at(-1).type === 'ended' && lowest.length > 1;
    return [row.moon !== null && 'the moon', isTie && 'a tie for first place'].filter(Boolean);
  },
};

it.each(conformance(hearts, { disguise, rarities, games: 2 }))('%s', (_, check) => check());

import { silentTable } from '@turnstone/engine';
import { conformance } from '@turnstone/testkit';
import { redeal } from '../test/given';
import { rules, spades } from '.';

/** A player sees no hand but their own, not even their partner's. */
function disguise(state, viewer, random): void {
  const others = redeal(
    state.hands.filter((_, seat) => seat !== viewer),
    random,
  );
  state.hands = state.hands.map((hand, seat) => (seat === viewer ? hand : others.shift()));
}

/** The last trick of a deal that leaves the sides level at the target, both from nine bags. */
function deadHeat(players, table, options) {
  const silent = silentTable(table.random);
  const advance = (state) => {
    const [seat] = rules.toAct(state);
    rules.apply(state, seat, rules.actions(state, seat).slice(0, 4).at(-1), silent);
  };
  const sides = [{ bagsCarried: 9 }, { bagsCarried: 9 }];
  const state = { ...rules.setup(players, silent, options), sheet: [{ totals: [0, 0], sides }] };
  while (state.tricks.length < 12) advance(state);

  const ahead = rules.clone(state);
  while (ahead.sheet.length < 2) advance(ahead);
  const totals = ahead.sheet[1].points.map((points) => options.target - points);
  return { ...state, sheet: [{ totals, sides }] };
}

const rare = {
  'a nil': ({ sides }) => sides.some(({ nilPoints }) => nilPoints > 0),
  'a broken nil': ({ sides }) => sides.some(({ nilPoints }) => nilPoints < 0),
  'a tenth bag': ({ sides }) => sides.some(({ bagPenalty }) => bagPenalty < 0),
  'a fall to -200': ({ totals }) => Math.min(...totals) <= -200,
  'a tie at the target': ({ totals }, next) =>
    totals[0] === totals[1] && totals[0] >= 200 && next.type === 'dealt',
};

function among(events) {
  const index = events.findIndex(({ type }) => type === 'scored');
  if (index < 0) return [];
  return Object.keys(rare).filter((name) => rare[name](events[index].row, events[index + 1]));
}

const rarities = { all: Object.keys(rare), among };

it.each(conformance(spades, { disguise, openings: { deadHeat }, rarities, games: 2 }))(
  '%s',
  (_, check) => check(),
);

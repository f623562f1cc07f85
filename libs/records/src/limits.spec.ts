import { catalog } from '@turnstone/catalog';
import { limits } from '@turnstone/contracts';
import { range } from '@turnstone/engine';
import { readRecord, verifyDeal } from '.';
import { counting } from '../test/counting';
import { person, Recording } from '../test/recording';

const open = (record) => readRecord(new Blob([JSON.stringify(record)]), [...catalog, counting]);
const many = (count, value = {}) => Array(count).fill(value);
const nested = (depth) => range(depth).reduce((inner) => ({ inner }), {});
const hint = {
  deed: { type: 'hint', seat: 0 },
  at: '2030-01-01T00:00:00Z',
  announcements: [],
  draws: [],
};
const withSteps =
  (...parts) =>
  (record) => ({ ...record, steps: [record.steps[0], ...parts.flat().map(asHint)] });
const asHint = (fields) => ({ ...hint, ...fields });
const short = () => new Recording(counting, [person(), person()]).finished();
const TOO_LONG = `excessive over ${limits.recordSteps} entries in one list`;

it.each([
  [TOO_LONG, (record) => ({ ...record, steps: many(1_000_000) })],
  [TOO_LONG, (record) => ({ ...record, seats: many(1_000_000) })],
  [TOO_LONG, (record) => ({ ...record, result: { standings: many(1_000_000) } })],
  [TOO_LONG, withSteps({ announcements: many(1_000_000) })],
  [TOO_LONG, withSteps({ draws: many(1_000_000, [1, 0]) })],
  [TOO_LONG, withSteps(many(limits.recordSteps))],
  [
    `excessive over ${limits.recordValues} values`,
    (record) => ({ ...record, unknown: many(3000, many(1000)) }),
  ],
  [`excessive over ${limits.recordDepth} levels of nesting`, withSteps({ delta: nested(100) })],
  [
    `excessive over ${limits.recordDraws} draws`,
    withSteps(many(101, { draws: many(limits.recordDraws / 100, [1, 0]) })),
  ],
  [
    'damaged steps.1',
    withSteps({ delta: { filler: 'x'.repeat(limits.positionBytes) } }, { delta: { filler: [] } }),
  ],
  [
    'malformed steps.1.announcements',
    withSteps({ announcements: many(limits.eventsPerStep + 1, { event: { type: 'x' } }) }),
  ],
  ['malformed steps.1.announcements.0.event', withSteps(many(1000, { announcements: many(1000) }))],
])('refuses a swollen file as %s (%#)', async (expected, swell) => {
  const { fault, detail } = await open(swell(short())).catch((refusal) => refusal);

  expect(`${fault} ${detail}`).toBe(expected);
});

it.each([
  ['their file', ''],
  ['any file', ' '.repeat(3_000_000)],
])('refuses positions that together are too large for %s', async (_, padding) => {
  const swell = withSteps(
    { delta: { filler: 'x'.repeat(90_000) } },
    many(3000, { delta: { turn: 0 } }),
  );
  const file = new Blob([JSON.stringify(swell(short())), padding]);
  const most = padding ? limits.allPositionsBytes : limits.positionsPerFileByte * file.size;

  const { fault, detail } = await readRecord(file, [counting]).catch((refusal) => refusal);

  expect(fault).toBe('excessive');
  expect(Number(detail.split('.').at(-1))).toBeLessThanOrEqual(Math.ceil(most / 90_000));
});

it('does not count what is inside a string', async () => {
  const note = `\\"${'[,'.repeat(limits.recordSteps)}\\`;

  expect((await open({ note, again: note, ...short() })).last).toBe(2);
});

/** The largest step of a whole game that can be undone. A game may have none. */
function largestUndoable(game) {
  const seats = range(game.players.max).map(() => person());
  const sizeOf = (step) => JSON.stringify(step).length;
  const trial = new Recording(game, seats);
  const undoable = [];
  while (trial.toAct !== undefined) {
    const { revealed } = trial.move();
    if (!revealed && trial.toAct !== undefined) undoable.push(trial.steps.at(-1));
  }
  const [largest] = undoable.sort((one, other) => sizeOf(other) - sizeOf(one));
  return largest ? [{ id: game.id, game, seats, trial, largest }] : [];
}

it.each(catalog.flatMap(largestUndoable))(
  'opens and verifies the longest game of $id that undos can make',
  async ({ game, seats, trial, largest }) => {
    const recording = new Recording(game, seats);
    while (recording.steps.length < trial.steps.indexOf(largest)) recording.move();
    const { state, toAct } = recording;
    while (recording.steps.length < limits.repeatableUntilStep) {
      recording.move({}, largest.deed.action);
      recording.notice('undo', toAct, state);
    }
    const replay = await open(recording.finished());

    expect(replay.last).toBeGreaterThan(limits.repeatableUntilStep);
    expect(verifyDeal(replay)).toMatchObject({ fair: true });
  },
);

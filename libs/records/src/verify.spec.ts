import { eachForItself, rankBy } from '@turnstone/engine';
import { readRecord, resultOf, verifyDeal } from '.';
import { counting } from '../test/counting';
import { bot, person, Recording } from '../test/recording';

const two = [person('ann'), person('bob')];
const three = [...two, person('cat')];
const [agreed, aborted, abandoned] = ['agreed', 'aborted', 'abandoned'].map((kind) => ({ kind }));
const alone = (players) => ({ seats: three.slice(0, players), sides: eachForItself(players) });
const byRules = (...scores) => resultOf(rankBy('highest', scores), alone(scores.length), []);
const forfeit = (players, losers, by) => ({
  kind: 'ranked',
  by,
  standings: alone(players).seats.map((_, seat) => ({
    rank: losers.includes(seat) ? players - losers.indexOf(seat) : 1,
    score: null,
  })),
});

/**
 * Plays a script such as "count, undo 0, resign 1". A move is the seat's whose turn it is, and a
 * stand-in's if "!" follows. An undo brings back the position before the last move.
 */
function play(script, recording) {
  const earlier = [];
  for (const [word, seat] of script.split(', ').map((part) => part.split(' '))) {
    const type = word.replace('!', '');
    if (counting.actions(recording.state, 0).some((action) => action.type === type)) {
      earlier.push(recording.state);
      recording.move(word === type ? {} : { byStandIn: true }, { type });
    } else {
      recording.notice(type, seat && Number(seat), type === 'undo' ? earlier.pop() : undefined);
    }
  }
  return recording;
}

const recorded = (script, seats = two, game = counting) => play(script, new Recording(game, seats));

async function verdictOn(record, game = counting) {
  const verdict = verifyDeal(await readRecord(new Blob([JSON.stringify(record)]), [game]));
  if (verdict.fair === false) return `${verdict.fault} ${verdict.seq}`;
  return verdict.fair ? 'fair' : `unchecked ${verdict.unchecked.first}-${verdict.unchecked.last}`;
}

it.each([
  ['fair', 'count, finish', byRules(1, 0), two],
  ['result 3', 'count, finish', byRules(0, 1), two],
  ['result 3', 'count, finish', byRules(2, 0), two],
  ['result 3', 'count, finish', { kind: 'everybody-lost' }, two],
  ['result 3', 'count, finish', forfeit(2, [1], 'resignation'), two],
  ['unfinished 2', 'count', byRules(1, 0), two],
  ['unfinished 2', 'count', abandoned, two],
  ['after-end 3', 'count, finish, resign 0', forfeit(2, [0], 'resignation'), two],
  ['after-end 3', 'count, finish, undo 0, pass, count, count, finish', byRules(1, 2), two],
  ['fair', 'resign 0', forfeit(2, [0], 'resignation'), two],
  ['result 2', 'resign 0', forfeit(2, [1], 'resignation'), two],
  ['after-end 2', 'resign 0, finish!', byRules(0, 0), two],
  ['unfinished 2', 'resign 0', forfeit(3, [0], 'resignation'), three],
  ['fair', 'resign 0, resign 1', forfeit(3, [0, 1], 'resignation'), three],
  ['result 3', 'resign 0, resign 1', forfeit(3, [1, 0], 'resignation'), three],
  ['result 4', 'count, resign 0, finish!', byRules(1, 0, 0), three],
  ['fair', 'pass, abort 1', aborted, two],
  ['result 2', 'abort 0', agreed, two],
  ['result 3', 'pause, admin-abort', abandoned, two],
  ['after-end 2', 'abandon, finish', byRules(0, 0), two],
  ['fair', 'offer-end 0, count, offer-end 1', agreed, two],
  ['unfinished 2', 'offer-end 0', agreed, two],
  ['fair', 'offer-end 0', agreed, [person('ann'), person()]],
  ['fair', 'offer-end 0, finish', byRules(0, 0), [person('ann'), person()]],
  ['unfinished 4', 'offer-end 1, count, offer-end 0', agreed, two],
  ['unfinished 4', 'offer-end 0, decline-end 1, offer-end 1', agreed, two],
  ['after-end 3', 'offer-end 0, offer-end 1, finish', byRules(0, 0), two],
  ['after-end 2', 'offer-end 0, finish', byRules(0, 0), [person(), bot]],
])('says "%s" of the ending of: %s (%#)', async (verdict, script, result, seats) => {
  expect(await verdictOn(recorded(script, seats).endedWith(result))).toBe(verdict);
});

const live = { kind: 'live', bankSeconds: 60, incrementSeconds: 0 };

it.each([
  ['fair', 'time', 0, live, two],
  ['result 2', 'time', 1, live, two],
  ['result 2', 'resignation', 0, live, two],
  ['result 2', 'time', 0, { kind: 'none' }, two],
  ['result 2', 'absence', 0, { kind: 'correspondence', days: 1 }, two],
  ['result 2', 'absence', 0, live, [person(), bot]],
])('says "%s" of a win claimed by %s (%#)', async (verdict, by, loser, clock, seats) => {
  const record = recorded('claim-win 0', seats).endedWith(forfeit(2, [loser], by), clock);

  expect(await verdictOn(record)).toBe(verdict);
});

it.each([
  ['start', two],
  ['resign 2', two],
  ['resign 1', [person(), bot]],
  ['offer-end 1', [person(), bot]],
  ['hint 0', [bot, person()]],
  ['stand-in 0', [bot, person()]],
  ['resign 0, resign 0', three],
  ['resign 0, count', three],
  ['stand-in 0, resign 0, take-back 0', three],
  ['count!', two],
  ['stand-in 0, count, count!', two],
  ['stand-in 0, take-back 0, count!', two],
  ['stand-in 0, claim-win 0', two],
  ['stand-in 1', two],
  ['take-back 0', two],
  ['claim-win 1', two],
  ['claim-win 0', three],
  ['hint 1', two],
  ['pass, count, undo 1, abort 0', two],
  ['decline-end 0', two],
  ['pause, count', two],
  ['pause, pause', two],
  ['pause, claim-win 0', two],
  ['resume 0', two],
  ['admin-abort', two],
  ['undo 0', two],
  ['count, undo 1', two],
  ['count, undo 0, undo 0', two],
  ['roll, undo 0', two],
  ['peek, undo 0', two],
  ['count, peek, count, undo 0, undo 0', two],
  ['pass, count, undo 1, undo 0', two],
  ['count, resign 2, undo 0', three],
  ['count, pause, resume 0, undo 0', two],
  ['stand-in 0, count!, undo 0', two],
  ['count, undo 0', [bot, person()]],
])('refuses the last deed of: %s (%#)', async (script, seats) => {
  const record = recorded(`${script}, abandon`, seats).endedWith(abandoned);

  expect(await verdictOn(record)).toBe(`deed ${record.steps.length - 1}`);
});

it.each([
  ['an undo that keeps the point', 3, { delta: {} }],
  ['a hint that scores', 4, { delta: { scores: { 0: 9 } } }],
  ['a hint with an event', 4, { announcements: [{ event: { type: 'won' } }] }],
  ['a draw that the rules did not ask for', 2, { draws: [[1, 0]] }],
])('refuses %s', async (_, seq, forgery) => {
  const record = recorded('count, undo 0, hint 0, abandon').endedWith(abandoned);
  Object.assign(record.steps[seq - 1], forgery);

  expect(await verdictOn(record)).toBe(`position ${seq}`);
});

it.each(['setup', 'actions', 'apply', 'outcome'])('gives a verdict if %s throws', async (rule) => {
  const throwing = { ...counting, [rule]: () => JSON.parse('') };

  expect(await verdictOn(recorded('count').finished(), throwing)).toMatch(/^position [12]$/);
});

describe('after a fix to the rules', () => {
  /** A count is worth two points, so that no score is odd, and the fewest win. */
  const fixed = {
    ...counting,
    rulesVersion: 2,
    apply(state, seat, action, table) {
      counting.apply(state, seat, action, table);
      if (action.type === 'count') state.scores[seat]++;
    },
    outcome: (state) => counting.outcome(state) && rankBy('lowest', state.scores),
    audit: ({ scores }) => (scores.some((score) => score % 2) ? 'a score is odd' : undefined),
  };
  const old = (script, seats = two) => recorded(script, seats);
  const straddling = () => play('count', Object.assign(old('count'), { game: fixed })).finished();

  it('an older game opens, and is neither verified nor false', async () => {
    expect(await verdictOn(old('count, pass').finished(), fixed)).toBe('unchecked 1-4');
  });

  it('nor is a newer game, where the fix has yet to arrive', async () => {
    expect(await verdictOn(recorded('count', two, fixed).finished())).toBe('unchecked 1-3');
  });

  it('a game that was running is checked from the fix on', async () => {
    const [moved, reversed] = [straddling(), straddling()];
    moved.steps[2].delta.scores[0]++;
    reversed.result.standings.reverse();

    expect(await verdictOn(straddling(), fixed)).toBe('unchecked 1-2');
    expect(await verdictOn(moved, fixed)).toBe('position 3');
    expect(await verdictOn(reversed, fixed)).toBe('result 4');
  });

  it('a game opens that was played on from a position of the old rules', async () => {
    const record = {
      ...recorded('resign 0', two, fixed).endedWith(forfeit(2, [0], 'resignation')),
    };
    record.steps[0].whole.state.scores[0] = 1;

    await expect(verdictOn(record, fixed)).rejects.toMatchObject({ fault: 'damaged' });
    expect(await verdictOn({ ...record, branched: true }, fixed)).toBe('fair');
  });

  it('all that needs no rules is still checked', async () => {
    const drawn = old('roll').finished();
    drawn.steps[1].draws[0][1]++;
    const winnerResigned = old('count, resign 0, finish!', three).endedWith(byRules(1, 0, 0));
    const loserWon = old('resign 0').endedWith(forfeit(2, [1], 'resignation'));

    expect(await verdictOn(drawn, fixed)).toBe('draw 2');
    expect(await verdictOn(winnerResigned, fixed)).toBe('result 4');
    expect(await verdictOn(loserWon, fixed)).toBe('result 2');
    expect(await verdictOn(old('count').endedWith(agreed), fixed)).toBe('unfinished 2');
  });
});

describe('after a migration', () => {
  const migrating = {
    ...counting,
    stateVersion: 2,
    migrations: { 1: (state) => ({ ...state, moves: 0 }) },
    setup: (players, table) => ({ ...counting.setup(players, table), moves: 0 }),
  };
  const record = recorded('count, undo 0, roll').finished();

  it('an older game verifies', async () => {
    expect(await verdictOn(record, migrating)).toBe('fair');
  });

  it('it is not false where the migration had to guess', async () => {
    const apply = (state, ...rest) => (state.moves++, counting.apply(state, ...rest));

    expect(await verdictOn(record, { ...migrating, apply })).toBe('unchecked 2-5');
  });
});

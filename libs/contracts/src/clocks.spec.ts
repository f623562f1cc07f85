import { ABSENCE_MS, overdue, timeLeft, type Timed } from './clocks';
import type { Course } from './play';

const SINCE = 1000;
const BANK = 300_000;

interface Situation extends Partial<Omit<Timed, 'course'>> {
  paused?: boolean;
  standing?: Partial<Course['seats'][number]>;
}

/** Seat 0 has been thinking since `SINCE`, unless the situation says otherwise. */
function given({ paused = false, standing, ...rest }: Situation = {}): Timed {
  const usual = { timeLeft: BANK, moved: true, standIn: null, resigned: false, wantsToEnd: false };
  return {
    clock: { kind: 'live', bankSeconds: 300, incrementSeconds: 0 },
    seats: [{ kind: 'player', playerId: 'ann', name: 'Ann', guest: true }],
    toAct: [0],
    course: { since: SINCE, paused, undoableBy: null, seats: [{ ...usual, ...standing }] },
    ...rest,
  };
}

it.each([
  [SINCE + 400, BANK - 400],
  [SINCE + 2 * BANK, 0],
  // Site time steps back after an outage.
  [SINCE - 400, BANK],
])('at %i, a running clock shows %i', (now, left) => {
  expect(timeLeft(given(), 0, now)).toBe(left);
});

it.each<Situation>([
  { toAct: [] },
  { paused: true },
  { standing: { standIn: 'absence' } },
  { standing: { resigned: true } },
  { seats: [{ kind: 'bot', level: 'easy' }] },
])('with %j, the clock stands and nobody is overdue', (situation) => {
  expect(timeLeft(given(situation), 0, 2 * BANK)).toBe(BANK);
  expect(overdue(given(situation), 0, 0, 2 * BANK)).toBeUndefined();
});

it.each([
  ['here', null, SINCE + BANK - 1, undefined],
  ['here', null, SINCE + BANK, 'time'],
  ['gone since before their turn', 0, SINCE + ABSENCE_MS - 1, undefined],
  ['gone since before their turn', 0, SINCE + ABSENCE_MS, 'absence'],
  ['gone during their turn', 5000, 5000 + ABSENCE_MS - 1, undefined],
  ['gone during their turn', 5000, 5000 + ABSENCE_MS, 'absence'],
])('a player who is %s (%j) is at %i overdue for: %s', (_, goneSince, now, why) => {
  expect(overdue(given(), 0, goneSince, now)).toBe(why);
});

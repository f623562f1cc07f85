import { leagueDeadline } from './timetable';

const deadline = (timeZone, anchor, start, everyDays = 7) =>
  new Date(
    leagueDeadline({ everyDays, timeZone }, new Date(anchor), Date.parse(start)),
  ).toISOString();

it.each([
  [
    'into summer time',
    'Europe/Paris',
    '2030-03-25T19:00Z',
    '2030-03-25T19:00Z',
    '2030-04-01T18:00',
  ],
  ['out of it', 'America/New_York', '2030-10-28T23:00Z', '2030-10-28T23:00Z', '2030-11-05T00:00'],
  [
    'in a zone without it',
    'Asia/Tokyo',
    '2030-03-25T11:00Z',
    '2030-03-25T11:00Z',
    '2030-04-01T11:00',
  ],
  [
    'after an hour that never was',
    'Europe/Paris',
    '2030-03-24T01:30Z',
    '2030-03-31T01:30Z',
    '2030-04-07T00:30',
  ],
  [
    'for a round that starts a day late',
    'UTC',
    '2030-01-01T20:00Z',
    '2030-01-02T20:00Z',
    '2030-01-08T20:00',
  ],
  [
    'for one that would have too little time',
    'UTC',
    '2030-01-01T20:00Z',
    '2030-01-06T20:00Z',
    '2030-01-15T20:00',
  ],
  [
    'for one that starts a week early',
    'UTC',
    '2030-01-08T20:00Z',
    '2030-01-01T20:00Z',
    '2030-01-08T20:00',
  ],
])('finds a league’s next deadline %s', (_, zone, anchor, start, expected) => {
  expect(deadline(zone, anchor, start)).toBe(`${expected}:00.000Z`);
});

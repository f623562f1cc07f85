import { auditEvents } from './event-audit';

const played = [{ eventId: 'E', tableIds: ['T'], scorers: ['ann'] }];
const event = { id: 'E', rounds: 1, tableIds: ['T'], points: { ann: 1, bob: 0 } };

it.each([
  ['nothing in what the players saw', [event], []],
  ['a lost event', [], ['Event E is lost']],
  ['a doubled round', [{ ...event, rounds: 2 }], ['Event E has 2 rounds, not 1']],
  ['a doubled table', [{ ...event, tableIds: ['T', 'U'] }], [expect.stringContaining('tables')]],
  ['a lost point', [{ ...event, points: { ann: 0, bob: 0 } }], [expect.stringContaining('ann')]],
  ['a stray point', [{ ...event, points: { ann: 1, bob: 1 } }], [expect.stringContaining('bob')]],
])('finds %s', (_, stored, findings) => {
  expect(auditEvents(played, stored)).toEqual(findings);
});

import { HOUR_MS } from '@turnstone/contracts';
import { featuredEvent, featuredTables } from './featured';

const inHours = (hours) => new Date(hours * HOUR_MS).toISOString();
const live = { kind: 'live' };

it('prefers the event that runs, then one that just ended, then the next', () => {
  const event = (id, status, times) => ({ id, status, clock: live, round: 1, ...times });
  let events = [
    event('next week', 'open', { nextRoundAt: inHours(170) }),
    event('yesterday', 'finished', { finishedAt: inHours(-24) }),
    event('earlier', 'finished', { finishedAt: inHours(-1) }),
    event('unscheduled', 'open'),
    event('later', 'open', { nextRoundAt: inHours(3) }),
    event('soon', 'open', { nextRoundAt: inHours(1) }),
    event('just over', 'finished', { finishedAt: inHours(-0.1) }),
    { ...event('league', 'playing'), clock: { kind: 'correspondence' } },
    event('never finished', 'playing', { roundStartedAt: inHours(-170) }),
    event('running', 'playing', { roundStartedAt: inHours(-1) }),
  ];
  const order = [];
  for (
    let first;
    (first = featuredEvent(events, 0));
    events = events.filter((it) => it !== first)
  ) {
    order.push(first.id);
  }

  expect(order.join()).toBe('running,just over,soon,later,unscheduled,earlier,next week');
});

describe('the games to follow', () => {
  const table = (id, scores, rest) => ({
    id,
    clock: live,
    movedAt: inHours(0),
    seats: [{ kind: 'player' }, { kind: 'bot' }],
    sides: [[0], [1]],
    progress: { summary: { scores, best: 'highest', stage: null } },
    ...rest,
  });
  const running = [
    table('bots', [9, 8], { seats: [{ kind: 'bot' }, { kind: 'bot' }] }),
    table('rout', [9, 1]),
    table('close', [9, 8]),
    table('stalled', [9, 8], { movedAt: inHours(-1) }),
    table('slow', [9, 8], { clock: { kind: 'correspondence' } }),
  ];
  const idsFor = (event) => featuredTables(running, event, 0).map(({ id }) => id);

  it('are the lively ones, people’s closest first', () => {
    expect(idsFor(undefined)).toEqual(['close', 'rout', 'bots']);
  });

  it('are a running event’s own, until they end', () => {
    const tables = [{ id: 'rout' }, { id: 'close', result: {} }];

    expect(idsFor({ status: 'playing', rounds: [{ tables }] })).toEqual(['rout']);
    expect(idsFor({ status: 'playing', rounds: [{ tables: tables.slice(1) }] })).toContain('bots');
  });
});

import { jest } from '@jest/globals';
import { ProblemError } from './api';
import type { Connection } from './connection';
import { LiveEvent } from './live-event';
import { LiveLobby } from './live-lobby';
import { LiveTable } from './live-table';

// Orders of replies and pushes that a real server gives too rarely to be tested against it.

/** A connection on which the test plays the server. */
function scripted() {
  const listeners = new Map<string, (message?: object) => void>();
  const asked: { name: string; resolve(reply: object): void; reject(error: Error): void }[] = [];
  const connection = {
    get: () => ({ status: 'online' }),
    on: (name, listener) => (listeners.set(name, listener), () => listeners.delete(name)),
    ask: (name) => new Promise((resolve, reject) => asked.push({ name, resolve, reject })),
  };
  return {
    connection: connection as unknown as Connection,
    asked,
    push: (name: string, message?: object) => listeners.get(name)?.(message),
    async answer(request: number, reply: object) {
      if (reply instanceof Error) asked[request].reject(reply);
      else asked[request].resolve(reply);
      await jest.advanceTimersByTimeAsync(0);
    },
  };
}

let server: ReturnType<typeof scripted>;
beforeEach(() => {
  jest.useFakeTimers();
  server = scripted();
});
afterEach(() => void jest.useRealTimers());

describe('a live table', () => {
  const whole = (seq: number, viewer = 0) => ({
    table: { seq, viewer, now: 0, view: { seq } },
    log: [{ seq, events: [] }],
    presence: { spectators: 0, goneSince: [] },
  });
  const step = (seq: number, tableId = 'here') => {
    server.push('table:step', { tableId, seq, events: [], delta: { view: { seq } } });
  };
  let live: LiveTable;
  beforeEach(() => void (live = new LiveTable(server.connection, 'here')));

  it('follows each of its own steps once, even those that overtake the table', async () => {
    step(5);
    step(6);
    await server.answer(0, whole(5));
    step(6);
    step(7, 'elsewhere');

    expect(live.get().table).toMatchObject({ seq: 6, view: { seq: 6 } });
    expect(live.get().log.map(({ seq }) => seq)).toEqual([5, 6]);
  });

  it('never shows a seat that it has since been told to look away from', async () => {
    void live.lookThrough(1);

    await server.answer(1, whole(5, 1));
    await server.answer(0, whole(5, 0));

    expect(live.get().table?.viewer).toBe(1);
  });

  it('leaves no gap in the log after a long absence', async () => {
    await server.answer(0, whole(5));

    server.push('connect');
    await server.answer(1, whole(500));

    expect(live.get().log.map(({ seq }) => seq)).toEqual([500]);
  });

  it('says when the server does not answer, and tries again by itself', async () => {
    await server.answer(0, new Error('timeout'));
    expect(live.get().problem?.code).toBe('unreachable');

    await jest.advanceTimersByTimeAsync(2000);
    await server.answer(1, { seq: 5, now: 0 });
    await server.answer(2, whole(5));

    expect(live.get()).toMatchObject({ problem: undefined, table: { seq: 5 } });
  });

  it('sends one move for a program that moves whenever it hears of a decision', async () => {
    const insist = jest.fn(() => Promise.resolve({ seq: 6 }));
    Object.assign(server.connection, { insist });
    const listener = jest.fn(() => void live.move({ type: 'pass' }, '5-0'));
    live.subscribe(() => listener.mock.calls.length < 3 && listener());

    await server.answer(0, whole(5));

    expect(listener).toHaveBeenCalledTimes(1);
    expect(insist).toHaveBeenCalledTimes(1);
  });

  it('stops asking for a table that is gone', async () => {
    await server.answer(0, new ProblemError({ code: 'no-such-table', message: '' }));

    expect(jest.getTimerCount()).toBe(0);
  });
});

describe('a live lobby', () => {
  const table = (id: string) => ({
    id,
    visibility: 'public',
    status: 'open',
    seats: [],
    toAct: [],
  });
  const lists = (...ids: string[]) => ({ listed: { tables: ids.map(table), next: 'x' }, mine: [] });
  const listed = () => lobby.get().listed.map(({ id }) => id);
  const changePage = (change) =>
    server.push('lobby:page', { tables: [], gone: [], overflow: [], next: 'y', ...change });
  let lobby: LiveLobby;
  beforeEach(() => void (lobby = new LiveLobby(server.connection, 'ann')));

  it('keeps the changes that overtake its lists', async () => {
    changePage({ tables: [table('new')], gone: ['closed'] });

    await server.answer(0, lists('closed', 'old'));

    expect(listed()).toEqual(['old', 'new']);
  });

  it('adds a further page without repeating a table', async () => {
    await server.answer(0, lists('a', 'b'));

    lobby.append({ tables: [table('b'), table('c')], next: null });

    expect([listed(), lobby.get().next]).toEqual([['a', 'b', 'c'], null]);
  });

  it('drops what is pushed off the first page, unless it shows a further one', async () => {
    await server.answer(0, lists('a', 'b', 'c'));
    changePage({ overflow: ['c'] });
    expect([listed(), lobby.get().next]).toEqual([['a', 'b'], 'y']);

    lobby.append({ tables: [table('c')], next: null });
    changePage({ gone: ['a'], overflow: ['b'] });

    expect([listed(), lobby.get().next]).toEqual([['b', 'c'], null]);
  });

  it('tries again after each failure, until it is closed', async () => {
    await server.answer(0, new Error('timeout'));
    server.push('connect');
    await server.answer(1, new Error('timeout'));
    expect([lobby.get().status, jest.getTimerCount()]).toEqual(['failed', 1]);

    lobby.close();

    expect(jest.getTimerCount()).toBe(0);
  });
});

describe('a live event', () => {
  const changed = (revision: number, eventId = 'here') =>
    server.push('event:changed', { eventId, event: { revision } });
  let live: LiveEvent;
  beforeEach(() => void (live = new LiveEvent(server.connection, 'here')));

  it('keeps its latest revision, in whatever order they arrive', async () => {
    changed(3);
    await server.answer(0, { revision: 2 });
    live.receive({ revision: 1 });
    changed(4, 'elsewhere');

    expect(live.get().event).toEqual({ revision: 3 });
  });

  it('stops asking for an event that is gone', async () => {
    await server.answer(0, new ProblemError({ code: 'no-such-event', message: '' }));

    expect([live.get(), jest.getTimerCount()]).toEqual([{ isGone: true }, 0]);
  });
});

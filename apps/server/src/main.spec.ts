import { once } from 'node:events';
import { readdir, utimes } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { waitFor } from '../../../tools/src/harness/timeouts';
import { fingerprintOf } from '../test/fingerprint';
import { Person } from '../test/person';
import { ServerProcess } from '../test/server-process';
import { embeddedStorage, type Storage } from '../test/storage';
import { backUp } from './features/backup/back-up';
import { readSettings } from './platform/settings/settings';

// What only a real process can show: signals, and the lock on the embedded database. The tests tell
// one story, since each start takes seconds.

const servers: ServerProcess[] = [];
let storage: Storage;
let server: ServerProcess;
let people: Person[];
let id: string;

function start(): Promise<ServerProcess> {
  servers.push(new ServerProcess(storage.environment));
  return servers.at(-1).ready();
}

async function moveToNewServer(): Promise<void> {
  server = await start();
  people = people.map((person) => person.via(server.url));
}

const toAct = async () => people[(await people[0].look(id)).toAct[0]];

beforeAll(async () => {
  storage = await embeddedStorage();
  server = await start();
  people = [await Person.guest(server, 'Ann'), await Person.guest(server, 'Bob')];
  id = await people[0].create({ game: 'up-and-down', seats: ['me', 'open'] });
  await people[1].join(id);
});

afterAll(async () => {
  await Promise.all(servers.map((each) => each.kill()));
  await storage.remove();
});

it('refuses a second process on its directory, and plays on', async () => {
  await expect(start()).rejects.toThrow(/Another Turnstone is using .* Stop it first/);

  expect(await (await toAct()).move(id)).toEqual({ seq: 2 });
});

it('takes a backup in a process of its own, and leaves no copy behind', async () => {
  const { DATA_DIR } = storage.environment;

  const { rows } = await backUp(readSettings({ DATA_DIR }), join(DATA_DIR, 'a.backup'));

  expect(Object.fromEntries(rows)).toMatchObject({ Player: 2, Table: 1, Step: 2 });
  await waitFor('its removal', async () => !String(await readdir(DATA_DIR)).includes('draft'));
});

it('starts again after a kill, with the move that it had just confirmed', async () => {
  const { seq } = await (await toAct()).move(id);
  const { view, decision } = await (await toAct()).look(id);

  await server.kill();
  await moveToNewServer();

  expect(await (await toAct()).look(id)).toMatchObject({ seq, view, decision });
});

it('writes nothing after it was suspended and another process took over', async () => {
  const { DATA_DIR } = storage.environment;
  const [overtaken, player] = [server, await toAct()];
  const move = await player.nextMove(id);
  overtaken.signal('SIGSTOP');
  await utimes(join(DATA_DIR, 'lock'), 0, 0);
  await moveToNewServer();
  // Suspended too, so that any change to the files would be the first one's.
  server.signal('SIGSTOP');
  const before = await fingerprintOf(join(DATA_DIR, 'database'));

  const refused = expect(player.send(id, move)).rejects.toThrow();
  overtaken.signal('SIGCONT');
  await refused;
  expect(await overtaken.ended()).toBe(1);
  expect(overtaken.output).toContain('has lost its lock');

  expect(await fingerprintOf(join(DATA_DIR, 'database'))).toEqual(before);
  server.signal('SIGCONT');
  await player.via(server.url).send(id, move);
});

it('drains on SIGTERM, whatever is still connected', async () => {
  const { port } = new URL(server.url);
  const [keptAlive, silent, halfway] = [1, 2, 3].map(() =>
    connect(Number(port), '127.0.0.1').on('error', () => undefined),
  );
  halfway.write('POST /api/guests HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{');
  keptAlive.write('GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\n');
  await once(keptAlive, 'data');
  const player = await toAct();
  const connection = await player.connect();
  const { seq } = await player.look(id);
  const move = { ...(await player.nextMove(id)), tableId: id };

  const reply = connection.ask('table:move', move).catch(() => undefined);
  server.signal('SIGTERM');
  const confirmed = await reply;

  expect(await server.ended()).toBe(0);
  connection.close();
  for (const socket of [keptAlive, silent, halfway]) socket.destroy();
  await moveToNewServer();
  // The move was answered if it was stored.
  expect((await people[0].look(id)).seq).toBe(confirmed?.seq ?? seq);
});

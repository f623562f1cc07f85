import { Connection, LiveLobby, type Site } from '@turnstone/client';
import { withTimeout } from '../harness/timeouts';
import { Wire } from '../load/wire';

/** What a visitor in the lobby receives. */
export interface LobbyTraffic {
  listBytes: number;
  pushesPerSecond: number;
  bytesPerSecond: number;
}

/** Opens the lobby. Gives a function that leaves it, and says what was received meanwhile. */
export async function visitLobby(site: Site): Promise<() => LobbyTraffic> {
  const wire = new Wire();
  const connection = new Connection(site);
  const online = connection.until(({ status }) => status === 'online');
  await withTimeout('a socket', online).finally(() => wire.tapNoMore());
  const received = wire.countBytesFrom(Number(new URL(site.url).port));
  const lobby = new LiveLobby(connection, undefined);
  await withTimeout(
    'the lobby',
    lobby.until(({ status }) => status === 'live'),
  );

  const [start, listBytes] = [performance.now(), received()];
  let pushes = 0;
  connection.on('lobby:page', () => pushes++);
  return () => {
    const seconds = (performance.now() - start) / 1000;
    const bytesPerSecond = (received() - listBytes) / seconds;
    connection.close();
    lobby.close();
    return { listBytes, pushesPerSecond: pushes / seconds, bytesPerSecond };
  };
}

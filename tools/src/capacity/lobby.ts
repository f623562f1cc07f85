import { call, Connection, LiveLobby } from '@turnstone/client';
import { upAndDown } from '@turnstone/up-and-down';
import { withTimeout } from '../harness/timeouts';
import type { Server } from '../harness/server';
import { signUp } from '../load/turnstone';
import { Wire } from '../load/wire';

const UPDATES = 10;

/** What a visitor in the lobby receives. */
export interface LobbyBytes {
  list: number;
  update: number;
}

/** An update is a table being opened. Nothing else may change in the lobby meanwhile. */
export async function measureLobby({ url, port }: Server): Promise<LobbyBytes> {
  const host = await signUp(url);
  const wire = new Wire();
  const connection = new Connection({ url });
  let lobby: LiveLobby | undefined;
  try {
    const online = connection.until(({ status }) => status === 'online');
    await withTimeout('a socket', online).finally(() => wire.tapNoMore());
    const received = wire.countBytesFrom(port);
    lobby = new LiveLobby(connection, undefined);
    await withTimeout(
      'the lobby',
      lobby.until(({ status }) => status === 'live'),
    );
    const list = received();

    for (let update = 0; update < UPDATES; update++) {
      const { id } = await call(host, 'POST /api/tables', {
        body: { game: upAndDown.id, seats: ['me', 'open'] },
      });
      const shown = lobby.until(({ listed }) => listed.some((table) => table.id === id));
      await withTimeout('a new table to be listed', shown);
    }
    return { list, update: (received() - list) / UPDATES };
  } finally {
    connection.close();
    lobby?.close();
  }
}

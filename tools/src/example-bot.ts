import { call, Connection, cutAndJoin, LiveTable, ProblemError } from '@turnstone/client';

// A bot that accepts every invitation, and plays at random. docs/api.md explains it.
// TOKEN=bot_… SITE=http://localhost:3000 npm run example-bot

const site = { url: process.env.SITE ?? 'http://localhost:3000', token: process.env.TOKEN ?? '-' };
const { user } = await call(site, 'GET /api/me').catch((error: unknown) => {
  console.error(error instanceof ProblemError ? error.message : `${site.url} does not answer`);
  process.exit(1);
});
const connection = new Connection(site);
const playing = new Set<string>();

/** Your part. `view` is all that your seat may know, and `actions` is never empty. */
function choose<Action>(view: object | null, actions: Action[]): Action | undefined {
  return actions[Math.floor(Math.random() * actions.length)];
}

async function play(id: string): Promise<void> {
  if (playing.has(id)) return;
  playing.add(id);
  // Watching shows the others that we are here, and tells us when it is our turn.
  const live = new LiveTable(connection, id);
  try {
    for (;;) {
      await live.until(
        ({ table }) => table?.result ?? (!table?.course?.paused && table?.decisionId),
      );
      const { view, decision, result } = await call(site, 'GET /api/tables/:id', {
        params: { id },
      });
      if (result) {
        console.log(`${id}: ${JSON.stringify(result)}`);
        return;
      }
      const action = decision && choose(view, decision.actions);
      if (action) await live.move(action, decision.id);
    }
  } finally {
    live.close();
    playing.delete(id);
  }
}

async function lookAround(): Promise<void> {
  for (const { kind, table } of (await call(site, 'GET /api/me/inbox')).notifications) {
    if (kind !== 'challenge' && kind !== 'rematch') continue;
    await cutAndJoin(site, table.id, user?.id ?? '').catch(console.error);
  }
  for (const { id, status } of (await call(site, 'GET /api/me/tables')).tables) {
    if (status === 'playing') play(id).catch(console.error);
  }
}

const check = () => void lookAround().catch(console.error);
connection.on('connect', check);
connection.on('inbox:changed', check);
setInterval(check, 5000);
console.log(`${user?.name ?? ''} is waiting for invitations`);

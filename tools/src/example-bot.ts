import { call, Connection, cutAndJoin, LiveTable, ProblemError } from '@turnstone/client';

// A bot that accepts every invitation, and plays at random. docs/api.md explains it.
const site = { url: process.env.SITE ?? 'http://localhost:3000', token: process.env.TOKEN ?? '-' };
const connection = new Connection(site);
const playing = new Set<string>();
let lastSaid = '';

/** Your part. `view` is all that your seat may know, and `actions` is never empty. */
function choose<Action>(view: object | null, actions: Action[]): Action | undefined {
  return actions[Math.floor(Math.random() * actions.length)];
}

async function play(id: string, live: LiveTable): Promise<void> {
  for (;;) {
    await live.until(({ table }) => table?.result ?? (!table?.course?.paused && table?.decisionId));
    const table = await call(site, 'GET /api/tables/:id', { params: { id } }).catch(failed);
    if (table?.result) say(`${id}: ${JSON.stringify(table.result)}`);
    if (!table || table.result) return;
    const action = table.decision && choose(table.view, table.decision.actions);
    if (action) await live.move(action, table.decision?.id);
  }
}

async function lookAround(): Promise<void> {
  const { user } = await call(site, 'GET /api/me');
  for (const { kind, table } of (await call(site, 'GET /api/me/inbox')).notifications) {
    if (kind !== 'challenge' && kind !== 'rematch') continue;
    await cutAndJoin(site, table.id, user?.id ?? '').catch(failed);
  }
  for (const { id, status } of (await call(site, 'GET /api/me/tables')).tables) {
    if (status !== 'playing' || playing.has(id)) continue;
    playing.add(id);
    // Watching shows the others that we are here, and tells us when it is our turn.
    const live = new LiveTable(connection, id);
    void play(id, live)
      .catch((error: unknown) => (error instanceof ProblemError ? failed : console.error)(error))
      .finally(() => playing.delete(id) && live.close());
  }
  say(`${user?.name ?? ''} is waiting for invitations`);
}

function say(line: string, print = console.log): void {
  if (line !== lastSaid) print(line);
  lastSaid = line;
}

/** A token that is wrong, revoked or banned ends the bot. All else is tried again. */
function failed(error: unknown): undefined {
  const problem = error instanceof ProblemError ? error.problem : undefined;
  say(problem?.message ?? `${site.url} does not answer`, console.error);
  if (problem?.code === 'not-signed-in') process.exit(1);
}

const check = () => void lookAround().catch(failed);
connection.subscribe(check);
connection.on('inbox:changed', check);
setInterval(check, 5000);

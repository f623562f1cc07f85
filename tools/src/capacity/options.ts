import { parseArgs } from 'node:util';
import { oneOf, wholeNumber } from '../flags';
import { DATABASES } from '../harness/database';
import { PAGE } from '../markdown';

export const NODES_PAGE = 'docs/several-nodes.md';

export const USAGE = `Fills one node with live tables, and measures how it holds up. tools/src/capacity/README.md explains how.

npm run capacity -- [flags]

  --tables N       tables that play at once, each with two sockets (5000)
  --every MS       from one move at a table to its next (5000)
  --seconds N      how long each pace is measured (60)
  --soak MINUTES   play on for this long, and watch the memory (0)
  --idle MINUTES   the longest wait for deserted tables to leave memory (12)
  --stored N       games of Underlings that are played to size one up (20)
  --database NAME  ${DATABASES.join(' or ')} (postgres)
  --pages          serve the web app too, and load its pages during play
  --nodes          instead of all this, count what 1, 2 and 4 nodes read from Redis
  --write          also put the figures in ${PAGE}, or those of --nodes in ${NODES_PAGE}
  --json           print only JSON

0 leaves out the soak, the wait or the stored games.`;

export type Options = ReturnType<typeof readOptions>;

export function readOptions(args?: string[]) {
  const { values: flags } = parseArgs({
    args,
    options: {
      tables: { type: 'string', default: '5000' },
      every: { type: 'string', default: '5000' },
      seconds: { type: 'string', default: '60' },
      soak: { type: 'string', default: '0' },
      idle: { type: 'string', default: '12' },
      stored: { type: 'string', default: '20' },
      database: { type: 'string', default: 'postgres' },
      pages: { type: 'boolean', default: false },
      nodes: { type: 'boolean', default: false },
      write: { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { pages, nodes, write, json, help } = flags;
  return {
    // One address has about 28,000 ports to connect from.
    tables: wholeNumber('tables', flags.tables, 10, 12_000),
    everyMs: wholeNumber('every', flags.every, 100, 60_000),
    seconds: wholeNumber('seconds', flags.seconds, 1, 3600),
    soakMinutes: wholeNumber('soak', flags.soak, 0, 240),
    idleMinutes: wholeNumber('idle', flags.idle, 0, 120),
    storedGames: wholeNumber('stored', flags.stored, 0, 1000),
    database: oneOf('database', flags.database, DATABASES),
    pages,
    nodes,
    write,
    json,
    help,
  };
}

import { underlings } from '@turnstone/underlings';
import { upAndDown } from '@turnstone/up-and-down';
import { readFileSync } from 'node:fs';
import { createDatabase, type Database, type DatabaseKind } from '../../harness/database';
import { freePort } from '../../harness/free-port';
import { Program } from '../../harness/program';
import { AS_NPM_START, Server } from '../../harness/server';
import { loadPeer, peerFile } from '../../harness/workspace';
import { LeanClient } from '../../load/lean-client';
import type { Metered } from '../../load/meter';
import { ARCHIVED_WITHIN_MS, TurnstoneTables, type TablePlan } from '../../load/turnstone';
import type { OpenTable } from '../../load/client';

interface Contender {
  title: string;
  database?: DatabaseKind;
  /** Whether a move is on disk by the time that it is confirmed. */
  durable: boolean;
  /** A folder of tools/peers, or what is played on our own server. */
  runs: string | TablePlan;
}

const cards = { game: upAndDown, players: 2 };
const dragons = { game: underlings, players: 4 };

const all = {
  relay: { title: 'Bare socket.io relay', runs: 'relay', durable: false },
  colyseus: { title: 'Colyseus', runs: 'colyseus', durable: false },
  'boardgame-memory': { title: 'boardgame.io, memory', runs: 'boardgame', durable: false },
  'boardgame-postgres': {
    title: 'boardgame.io, PostgreSQL',
    runs: 'boardgame',
    database: 'postgres',
    durable: false,
  },
  postgres: { title: 'Turnstone, PostgreSQL', runs: cards, database: 'postgres', durable: true },
  embedded: { title: 'Turnstone, embedded', runs: cards, database: 'embedded', durable: true },
  underlings: {
    title: 'Turnstone, Underlings',
    runs: dragons,
    database: 'postgres',
    durable: true,
  },
} satisfies Record<string, Contender>;

export type ContenderName = keyof typeof all;
export const contenders: Record<ContenderName, Contender> = all;
export const CONTENDERS = Object.keys(all) as ContenderName[];

/** A contender's processes, and how to open a table on it. */
export interface Running extends Metered {
  port: number;
  openTable: OpenTable;
  /** How long its background work on a finished game may last. */
  lateWorkMs: number;
}

/** Each has a database to itself, so that the database's CPU is all its own. */
export async function startContender(name: ContenderName, nodeFlags: string[]): Promise<Running> {
  const { runs, database: kind } = contenders[name];
  if (typeof runs === 'string') {
    return startPeer(runs, kind && (await createDatabase(kind)), nodeFlags);
  }
  const server = await Server.start(await createDatabase(kind ?? 'embedded'), { nodeFlags });
  const { program, database, port, url } = server;
  const { openTable } = new TurnstoneTables(url, runs, LeanClient.arrive);
  return { program, database, port, openTable, lateWorkMs: ARCHIVED_WITHIN_MS };
}

export async function stopContender({ program, database }: Running): Promise<void> {
  await program.end('SIGTERM');
  await database?.close();
}

/** Our server sets these for itself, so a peer gets them on its command line. */
function collectorFlags(): string[] {
  const reasons = readFileSync('apps/server/src/v8-collector.json', 'utf8');
  return Object.keys(JSON.parse(reasons) as Record<string, string>);
}

async function startPeer(
  folder: string,
  database: Database | undefined,
  nodeFlags: string[],
): Promise<Running> {
  const port = await freePort();
  const flags = [...AS_NPM_START, ...collectorFlags(), ...nodeFlags];
  const args = [...flags, await peerFile(`${folder}/server.js`)];
  const program = new Program(process.execPath, args, {
    env: { NODE_ENV: 'production', PORT: String(port), ...database?.environment },
    showErrors: true,
  });
  await program.says('Listening');
  const client = (await loadPeer(`${folder}/client.js`)) as { tableOpener(url: string): OpenTable };
  return {
    program,
    database,
    port,
    openTable: client.tableOpener(`http://127.0.0.1:${port}`),
    lateWorkMs: 0,
  };
}

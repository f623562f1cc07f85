import { call, HEARTBEAT_MS } from '@turnstone/client';
import { pick, seededRandom } from '@turnstone/engine';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../../harness/cleanup';
import { Program } from '../../harness/program';
import type { Server } from '../../harness/server';
import { LeanClient } from '../../load/lean-client';
import type { LiveTables } from '../../load/live-tables';
import type { Load } from '../under-load';
import { VETERAN } from './club';

const random = seededRandom(1);
/** A site that is this far behind when a load ends has not kept up with it. */
const LONGEST_BACKLOG_MS = 2000;
/** For a site to get over the end of a load. */
const REST_MS = 500;

/** Does `work` at a steady rate, however long each takes. */
function steadily(perSecond: number, work: (count: number) => Promise<unknown>): Load {
  return () => {
    const underWay: Promise<unknown>[] = [];
    const start = performance.now();
    const timer = setInterval(() => {
      const due = ((performance.now() - start) * perSecond) / 1000;
      while (underWay.length < due) underWay.push(work(underWay.length));
    }, 1000 / perSecond);
    const finish = async () => {
      clearInterval(timer);
      const end = performance.now();
      await Promise.all(underWay);
      const behind = Math.round(performance.now() - end);
      if (behind > LONGEST_BACKLOG_MS) throw new Error(`The site fell ${behind} ms behind a load`);
    };
    return Promise.resolve({ finish });
  };
}

/** Opens a table as a visitor's page does, with its chat. */
export function spectate(url: string, tableId: string): Promise<LeanClient> {
  return LeanClient.openPage({
    site: { url },
    tableId,
    firstHeartbeatMs: random.below(HEARTBEAT_MS),
    choose() {
      throw new Error('A spectator has no move');
    },
  });
}

/** Spectators arrive at any of the tables, and stay until the load ends. */
export function crowd({ url }: Server, tables: LiveTables, perSecond: number): Load {
  const watching: LeanClient[] = [];
  const arriving = steadily(perSecond, async () =>
    watching.push(await spectate(url, pick(tables.ids, random))),
  );
  const tidy = () => {
    for (const spectator of watching.splice(0)) spectator.close();
    return sleep(REST_MS);
  };
  return async () => ({ ...(await arriving()), tidy });
}

/** The home page and the page of one of the tables, in turn. */
export function pages({ url }: Server, tables: LiveTables, perSecond: number): Load {
  return steadily(perSecond, async (count) => {
    const path = count % 2 === 0 ? '/' : `/t/${pick(tables.ids, random)}`;
    const reply = await fetch(url + path);
    if (!reply.ok) throw new Error(`${path} was answered with ${reply.status}`);
    await reply.arrayBuffer();
  });
}

export function signIns({ url }: Server, perSecond: number): Load {
  return steadily(perSecond, () => call({ url }, 'POST /api/sessions', { body: VETERAN }));
}

/** The operator's command, run again and again. The last is waited for. */
export function backups({ database }: Server): Load {
  const file = join(scratchFolder('backup').path, 'backup');
  const backUp = async () => {
    const args = ['tools/scripts/turnstone.mjs', 'backup', file];
    const command = new Program(process.execPath, args, {
      env: { ...database.environment, NODE_ENV: 'production', DATABASE_URL: '' },
    });
    await command.says('Wrote');
    rmSync(file);
  };
  return () => {
    const ended = new AbortController();
    const running = (async () => {
      while (!ended.signal.aborted) await backUp();
    })();
    const finish = () => {
      ended.abort();
      return running;
    };
    return Promise.resolve({ finish });
  };
}

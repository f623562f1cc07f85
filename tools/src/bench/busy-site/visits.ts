import { call, HEARTBEAT_MS } from '@turnstone/client';
import { pick, seededRandom } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { LeanClient } from '../../load/lean-client';
import type { Load } from '../under-load';
import { VETERAN } from './club';

const random = seededRandom(1);
/** A site that is this far behind when a load ends has not kept up with it. */
const LONGEST_BACKLOG_MS = 2000;
/** For a site to get over the end of a load. */
const REST_MS = 500;

export interface Visits {
  kind: keyof typeof KINDS;
  url: string;
  tableIds: string[];
  perSecond: number;
}

const KINDS = { crowd, pages, signIns };

export const loadOf = (visits: Visits): Load => KINDS[visits.kind](visits);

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
function crowd({ url, tableIds, perSecond }: Visits): Load {
  const watching: LeanClient[] = [];
  const arriving = steadily(perSecond, async () =>
    watching.push(await spectate(url, pick(tableIds, random))),
  );
  const tidy = () => {
    for (const spectator of watching.splice(0)) spectator.close();
    return sleep(REST_MS);
  };
  return async () => ({ ...(await arriving()), tidy });
}

/** The home page and the page of one of the tables, in turn. */
function pages({ url, tableIds, perSecond }: Visits): Load {
  return steadily(perSecond, async (count) => {
    const path = count % 2 === 0 ? '/' : `/t/${pick(tableIds, random)}`;
    const reply = await fetch(url + path);
    if (!reply.ok) throw new Error(`${path} was answered with ${reply.status}`);
    await reply.arrayBuffer();
  });
}

function signIns({ url, perSecond }: Visits): Load {
  return steadily(perSecond, () => call({ url }, 'POST /api/sessions', { body: VETERAN }));
}

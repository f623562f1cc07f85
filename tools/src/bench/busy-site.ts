import { at } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '../harness/server';
import type { LiveTables } from '../load/live-tables';
import { figure, table } from '../markdown';
import { median } from '../statistics';
import { backups } from './busy-site/backups';
import { foundClub } from './busy-site/club';
import { deletion, round, rush, type Job } from './busy-site/jobs';
import { Visitors } from './busy-site/visitors';
import type { Measurement, Study } from './measurement';
import { timed } from './timed';
import { openLiveTables, p99sUnder, type Load } from './under-load';

const SCHEDULE = { rounds: 5, seconds: 6, everyMs: 1000 };
const REST_MS = 2000;

/** Whether moves stay quick on the default set-up while the site is busy with other things. */
export const busySite: Measurement = {
  name: 'busy-site',
  headings: ['Meanwhile', 'Quiet'],
  take: () => Server.during(measure, { part: 'whole-site' }),
};

async function measure(server: Server): Promise<Study> {
  const veteran = await foundClub(server);
  const tables = await openLiveTables(server.url);
  const visitors = await Visitors.start(server.url, tables);
  const loads: [name: string, what: string, Load][] = [
    ['crowdP99', '200 spectators arrive a second', visitors.load('crowd', 200)],
    ['pagesP99', '20 pages a second', visitors.load('pages', 20)],
    ['signInsP99', '5 sign-ins a second', visitors.load('signIns', 5)],
    ['backupP99', 'A backup', backups(server)],
  ];
  try {
    const p99s = await p99sUnder(
      loads.map(([, , load]) => load),
      tables,
      SCHEDULE,
    );
    const findings = loads.map(([name, what], index) => ({
      name,
      what,
      ...at(p99s, index),
      target: 0.5,
      unit: 'ms',
    }));

    const rows = [];
    for (const job of [rush(server.url, tables), await round(veteran), deletion(veteran)]) {
      rows.push(await whilePlaying(job, tables));
    }
    const headings = ['Meanwhile', 'It takes', 'Target', 'Median move', 'Slowest move'];
    return { findings, details: table(headings, rows) };
  } finally {
    visitors.close();
    tables.close();
  }
}

async function whilePlaying(job: Job, tables: LiveTables): Promise<string[]> {
  const taking = timed(() => job.run());
  const latencies = await tables.playDuring(taking, SCHEDULE.everyMs);
  job.tidy?.();
  await tables.playDuring(sleep(REST_MS), SCHEDULE.everyMs);
  return [
    job.what,
    `${figure((await taking) / 1000)} s`,
    job.targetSeconds ? `${job.targetSeconds} s` : '',
    `${figure(median(latencies))} ms`,
    `${figure(Math.max(...latencies))} ms`,
  ];
}

import { range, seededRandom, shuffle } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cluster } from '../harness/cluster';
import { freePort } from '../harness/free-port';
import { scratchFolder } from '../harness/cleanup';
import { Crowd } from './crowd';
import { EmbeddedStorage } from './embedded-storage';
import { auditEvents, EVENTS_QUERY, type StoredEvent } from './event-audit';
import * as faults from './faults';
import type { Fault, Rig } from './faults';
import { Installation } from './installation';
import type { StoredStep, StoredTable } from './ledger';
import { PostgresStorage } from './postgres-storage';
import type { Storage } from './storage';

export interface TrialOptions {
  database: 'embedded' | 'postgres';
  /** How many times the server is killed during play. */
  kills: number;
  /** How often every other kind of fault happens. */
  each: number;
  tables: number;
  seed: number;
  postgresBin: string | undefined;
  onProgress: (done: number, total: number) => void;
}

export interface Report {
  /** How often each fault was shown to have happened. */
  faults: Record<string, number>;
  games: number;
  rounds: number;
  confirmedMoves: number;
  refusedMoves: number;
  seconds: number;
  /** Empty if every promise was kept. */
  failures: string[];
}

type NamedFault = [name: string, fault: Fault];

const MOST_MISSES = 10;

/** One run of the harness, on one database. */
export class Trial {
  private readonly landed: Record<string, number> = {};
  private readonly cleanUps: (() => unknown)[] = [];

  constructor(private readonly options: TrialOptions) {}

  async run(): Promise<Report> {
    const start = Date.now();
    try {
      const rig = await this.setUp();
      const failures = await this.perform(rig).catch((error: unknown) => [
        `${String(error)}\nThe server ${rig.site.server.describe()}`,
      ]);
      const { tables, rounds, moves, refusals } = rig.crowd.ledger;
      return {
        faults: this.landed,
        games: tables.size,
        rounds: rounds.length,
        confirmedMoves: moves.length,
        refusedMoves: refusals,
        seconds: Math.round((Date.now() - start) / 1000),
        failures,
      };
    } finally {
      await this.cleanUp();
    }
  }

  /** Ends the trial's processes, and removes its files. */
  private async cleanUp(): Promise<void> {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
  }

  private async setUp(): Promise<Rig> {
    const { database, postgresBin, seed } = this.options;
    const folder = scratchFolder('crashes');
    this.cleanUps.push(() => folder.remove());
    const storage =
      database === 'embedded'
        ? new EmbeddedStorage(folder.path)
        : new PostgresStorage(await Cluster.create(postgresBin));
    this.cleanUps.push(() => storage.close());
    await storage.empty();
    const site = new Installation(folder.path, await freePort(), storage);
    const random = seededRandom(seed);
    const crowd = new Crowd(site.url, random);
    this.cleanUps.push(
      () => site.kill(),
      () => crowd.leave(),
    );
    return { site, storage, crowd, random };
  }

  private async perform(rig: Rig): Promise<string[]> {
    const { site, storage, crowd, random } = rig;
    const { kills, each, tables, onProgress } = this.options;
    const repeated = (list: NamedFault[], times: number) => range(times).flatMap(() => list);
    // The games are then played on the database that survives these faults.
    const beforePlay = repeated(firstStartFaults(storage), each);
    const inPlay = shuffle(
      [
        ...repeated([['kills in play', faults.killInPlay]], kills),
        ...repeated(otherFaults(storage), each),
      ],
      random,
    );
    let done = 0;
    const advance = () => onProgress(done++, beforePlay.length + inPlay.length);

    advance();
    for (const [name, fault] of beforePlay) {
      await this.land(name, () => fault(rig));
      advance();
    }
    if (beforePlay.length === 0) await site.start();

    crowd.arrive(tables, random);
    for (const [name, fault] of inPlay) {
      await this.land(name, async () => {
        await crowd.moves(tables);
        await sleep(random.below(1000));
        const landed = await fault(rig);
        crowd.hurryBack();
        return landed;
      });
      advance();
    }
    await crowd.finish();

    // Kill the server first, so that the audit reads only what was durable.
    await site.kill();
    const lostMoves = crowd.ledger.audit(
      await storage.read<StoredTable>('SELECT id, seq, status FROM "Table"'),
      await storage.read<StoredStep>(
        `SELECT "tableId", seq, "commandId", deed -> 'action' AS action FROM "EveryStep"`,
      ),
    );
    const events = await storage.read<StoredEvent>(EVENTS_QUERY);
    return [...lostMoves, ...auditEvents(crowd.ledger.rounds, events)];
  }

  private async land(name: string, attempt: () => Promise<boolean>): Promise<void> {
    for (let misses = 0; !(await attempt()); misses++) {
      if (misses === MOST_MISSES) throw new Error(`The ${name} keep missing their moment`);
    }
    this.landed[name] = (this.landed[name] ?? 0) + 1;
  }
}

function firstStartFaults(storage: Storage): NamedFault[] {
  const list: NamedFault[] = [['kills in the first migration', faults.killInFirstMigration]];
  if (storage instanceof EmbeddedStorage) {
    list.push(['kills while creating the database', faults.killInCreation(storage)]);
  }
  return list;
}

function otherFaults(storage: Storage): NamedFault[] {
  const list: NamedFault[] = [
    ['kills as a round starts', faults.killInRoundStart],
    ['kills while restarting', faults.killInRestart],
    ['kills in a later migration', faults.killInMigration],
    ['full disks', faults.fullDisk],
    ['drains on SIGTERM', faults.drain],
  ];
  if (storage instanceof PostgresStorage) {
    list.push(['restarts of PostgreSQL', faults.restartPostgres(storage.cluster)]);
  }
  return list;
}

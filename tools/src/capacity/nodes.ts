import type { Site } from '@turnstone/client';
import { at, range } from '@turnstone/engine';
import { upAndDown } from '@turnstone/up-and-down';
import { randomUUID } from 'node:crypto';
import { Cluster } from '../harness/cluster';
import type { Program } from '../harness/program';
import { startRedis } from '../harness/redis';
import { Server } from '../harness/server';
import { withTimeout } from '../harness/timeouts';
import { LeanClient } from '../load/lean-client';
import { Match } from '../load/match';
import { TurnstoneTables, type Visit } from '../load/turnstone';
import { sum } from '../statistics';
import { seedGuests } from './guests';
import { visitLobby } from './lobby';
import { fetchMetrics, metricIn } from './metrics';
import { CLOCK } from './workload';

const SIZES = [1, 2, 4];
/** For each node. */
const TABLES = 20;
const LOBBIES = 5;
const PLAN = { game: upAndDown, players: 2, clock: CLOCK };
const METRICS_TOKEN = randomUUID();

/** Whole games on a site of some nodes. CPU is in microseconds. */
export interface Scaling {
  nodes: number;
  /** Whether the sockets of a table are on different nodes. */
  isSpread: boolean;
  moves: number;
  /** Messages read from Redis for each move of its own, on the node that read most. */
  readsPerMove: number;
  /** The part of them that was sent to all nodes. */
  toAllPerMove: number;
  /** Of the nodes and PostgreSQL. */
  cpuPerMove: number;
  redisCpuPerMove: number;
}

/** Grows a site node by node, and gives each node the same work at every size. */
export async function measureNodes(): Promise<Scaling[]> {
  const redis = await startRedis();
  const database = await Cluster.create();
  const settings = { REDIS_URL: redis.url, METRICS_TOKEN };
  const nodes: Server[] = [];
  try {
    nodes.push(await Server.start(database, { settings }));
    const { sites } = await seedGuests(at(nodes, 0), Math.max(...SIZES) * TABLES * PLAN.players);
    const found: Scaling[] = [];
    for (const size of SIZES) {
      console.error(`A site of ${size}…`);
      while (nodes.length < size) nodes.push(await Server.start(database, { settings }));
      const play = (isSpread: boolean) => playGames(nodes, sites, isSpread);
      // This warms the new nodes up.
      await play(true);
      for (const isSpread of size > 1 ? [false, true] : [false])
        found.push({ isSpread, ...(await count(nodes, redis.program, () => play(isSpread))) });
    }
    return found;
  } finally {
    await Promise.all(nodes.map((node) => node.stop()));
    await Promise.all([database.close(), redis.program.end('SIGKILL')]);
  }
}

async function count(nodes: Server[], redis: Program, play: () => Promise<void>) {
  const read = async () => ({
    metrics: await Promise.all(nodes.map(({ url }) => fetchMetrics(url, METRICS_TOKEN))),
    cpu: sum(nodes.map(({ program }) => program.cpuSeconds())) + at(nodes, 0).database.cpuSeconds(),
    redisCpu: redis.cpuSeconds(),
  });
  const before = await read();
  await play();
  const after = await read();

  const byNode = (name: string) =>
    after.metrics.map(
      (text, node) => metricIn(text, name) - metricIn(at(before.metrics, node), name),
    );
  const ownMoves = byNode('turnstone_step_seconds_count');
  const mostPerMove = (name: string) =>
    Math.max(...byNode(name).map((messages, node) => messages / at(ownMoves, node)));
  const moves = sum(ownMoves);
  return {
    nodes: nodes.length,
    moves,
    readsPerMove: mostPerMove('turnstone_redis_messages_total'),
    toAllPerMove: mostPerMove('turnstone_redis_messages_total{to="all"}'),
    cpuPerMove: ((after.cpu - before.cpu) * 1e6) / moves,
    redisCpuPerMove: ((after.redisCpu - before.redisCpu) * 1e6) / moves,
  };
}

/** Each table is opened, played to its end before a spectator, and left. A missed step fails the run. */
async function playGames(nodes: Server[], guests: Site[], isSpread: boolean): Promise<void> {
  const urlOf = (place: number) => at(nodes, place % nodes.length).url;
  const lobbies = [];
  for (const place of range(LOBBIES * nodes.length))
    lobbies.push(await visitLobby({ url: urlOf(place) }));

  const playAt = async (table: number) => {
    const url = urlOf(table);
    const players = range(PLAN.players).map((seat) => ({
      ...at(guests, table * PLAN.players + seat),
      url,
    }));
    let place = table;
    const arrive = ({ site, ...visit }: Visit) =>
      LeanClient.openPage({ ...visit, site: { ...site, url: isSpread ? urlOf(place++) : url } });
    const match = await Match.open(new TurnstoneTables(url, PLAN, arrive, players).openTable);
    await match.admit(1);
    while (!match.isOver) await withTimeout('a move to be seen', match.move());
    match.close();
  };
  await Promise.all(range(TABLES * nodes.length).map(playAt));

  if (lobbies.map((leave) => leave()).some(({ pushesPerSecond }) => pushesPerSecond === 0))
    throw new Error('A lobby heard nothing of the games');
}

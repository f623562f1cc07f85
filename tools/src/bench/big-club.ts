import { call, Connection, type Site } from '@turnstone/client';
import { range } from '@turnstone/engine';
import { Server } from '../harness/server';
import { signUp } from '../load/turnstone';
import { history, HISTORY_GAME as game, type ClubSize } from './history';
import { timed } from './timed';
import type { Finding, Measurement } from './measurement';
import { median } from '../statistics';

const BIG = { players: 10_000, games: 100_000 };
const SMALL = { players: 1000, games: 10_000 };
const LIVE_TABLES = 60;
const WARM_UPS = 30;
const SAMPLES = 100;

/** Whether the lists stay quick as a club's history grows. */
export const bigClub: Measurement = {
  name: 'big-club',
  headings: ['100,000 games', '10,000 games'],
  take: () => inClub(SMALL, (small) => inClub(BIG, (big) => compare(big, small))),
};

interface Club {
  /** A member with the usual number of games. */
  site: Site;
  connection: Connection;
}

const params = { player: 'player-1', game };
const pages: [name: string, what: string, load: (club: Club) => Promise<unknown>][] = [
  [
    'bigClubLobby',
    'The lobby, with one’s own games',
    ({ connection }) => connection.ask('lobby:watch', {}),
  ],
  [
    'bigClubProfile',
    'A profile, with its history',
    ({ site }) =>
      Promise.all([
        call(site, 'GET /api/players/:player', { params }),
        call(site, 'GET /api/players/:player/games', { params }),
      ]),
  ],
  [
    'bigClubLeaderboard',
    'A leaderboard',
    ({ site }) => call(site, 'GET /api/leaderboards/:game', { params }),
  ],
  [
    'bigClubLastLeaders',
    'A page near its end',
    ({ site }) => call(site, 'GET /api/leaderboards/:game', { params: { game, after: '1100.z' } }),
  ],
];

async function compare(big: Club, small: Club): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [name, what, load] of pages) {
    const samples = new Map([big, small].map((club) => [club, [] as number[]]));
    for (const round of range(WARM_UPS + SAMPLES)) {
      for (const club of round % 2 === 0 ? [big, small] : [small, big]) {
        const milliseconds = await timed(() => load(club));
        if (round >= WARM_UPS) samples.get(club)?.push(milliseconds);
      }
    }
    const [measured = NaN, yardstick = NaN] = [...samples.values()].map(median);
    findings.push({
      name,
      what,
      measured,
      yardstick,
      ratio: yardstick / measured,
      target: 0.5,
      unit: 'ms',
    });
  }
  return findings;
}

function inClub<Value>(size: ClubSize, work: (club: Club) => Promise<Value>): Promise<Value> {
  const visit = async ({ url, database }: Server) => {
    const site = await signUp(url);
    await database.query(history(size));
    await database.query(`UPDATE "Session" SET "userId" = 'player-1'`);
    await database.query('VACUUM ANALYZE');
    for (const table of range(LIVE_TABLES)) {
      const seats = table % 2 === 0 ? (['me', 'open'] as const) : (['me', 'bot:easy'] as const);
      await call(await signUp(url), 'POST /api/tables', { body: { game, seats: [...seats] } });
    }
    const connection = new Connection(site);
    return work({ site, connection }).finally(() => connection.close());
  };
  return Server.during(visit, { database: 'postgres' });
}

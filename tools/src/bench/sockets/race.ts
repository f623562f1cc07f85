import { range } from '@turnstone/engine';
import { Wire } from '../../load/wire';
import { startProgress } from '../../progress';
import { Arena, type Scene, type TurnReading } from './arena';
import { startContender, type ContenderName } from './contenders';

export const TABLES = 100;
export const STEADY_RATE = 200;
export const SPECTATORS = 500;

export interface Heat extends Scene {
  /** Rounds that don't count, before those that do. */
  warmUps: number;
  rounds: number;
}

const full = { tables: TABLES, spectators: 0 };

/** In this order, the first heat warms the servers up for the others. */
export const heats = {
  saturated: { ...full, spares: TABLES / 2, everyMs: 0, seconds: 2, warmUps: 2, rounds: 3 },
  steady: {
    ...full,
    spares: TABLES / 5,
    everyMs: (1000 * TABLES) / STEADY_RATE,
    seconds: 2.5,
    warmUps: 0,
    rounds: 3,
  },
  watched: {
    tables: 1,
    spares: 0,
    spectators: SPECTATORS,
    everyMs: 0,
    seconds: 1,
    warmUps: 0,
    rounds: 3,
  },
} satisfies Record<string, Heat>;

export type HeatName = keyof typeof heats;
export const HEATS = Object.keys(heats) as HeatName[];

/** One reading for each round that counts. */
export type Readings = Record<HeatName, TurnReading[]>;

/** The contenders take short turns, so that whatever else the machine does befalls them alike. */
export async function race(
  names: ContenderName[],
  plan: Partial<Record<HeatName, Heat>> = heats,
  nodeFlags: string[] = [],
): Promise<Map<ContenderName, Readings>> {
  const planned = Object.entries(plan) as [HeatName, Heat][];
  const wire = new Wire();
  const entrants: { name: ContenderName; arena: Arena; readings: Readings }[] = [];
  try {
    for (const name of names) {
      const arena = new Arena(await startContender(name, nodeFlags), wire);
      entrants.push({ name, arena, readings: { saturated: [], steady: [], watched: [] } });
    }
    const rounds = planned.reduce((sum, [, heat]) => sum + heat.warmUps + heat.rounds, 0);
    const progress = startProgress(rounds * names.length, 'turns');
    try {
      for (const [heatName, heat] of planned) {
        const reusable = heat.spectators === 0 ? heat.tables + heat.spares : 0;
        for (const { arena } of entrants) await arena.keepOnly((_, index) => index < reusable);
        for (const round of range(heat.warmUps + heat.rounds)) {
          for (const { arena, readings } of round % 2 === 0 ? entrants : entrants.toReversed()) {
            const reading = await arena.takeTurn(heat);
            if (round >= heat.warmUps) readings[heatName].push(reading);
            progress.increment();
          }
        }
      }
    } finally {
      progress.stop();
    }
    return new Map(entrants.map(({ name, readings }) => [name, readings]));
  } finally {
    wire.tapNoMore();
    for (const { arena } of entrants) await arena.close();
  }
}

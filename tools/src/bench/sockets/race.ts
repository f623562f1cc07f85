import { range } from '@turnstone/engine';
import { Wire } from '../../load/wire';
import { startProgress } from '../../progress';
import { LoadDriver, type Scenario, type TurnReading } from './driver';
import { startContender, type ContenderName } from './contenders';

export const TABLES = 100;
export const STEADY_RATE = 200;
export const SPECTATORS = 500;

export interface Heat extends Scenario {
  /** Unmeasured rounds that come first. */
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

/** One reading for each measured round. */
export type Readings = Record<HeatName, TurnReading[]>;

/** The contenders take short turns, so that other load on the machine affects them equally. */
export async function race(
  names: ContenderName[],
  plan: Partial<Record<HeatName, Heat>> = heats,
  nodeFlags: string[] = [],
): Promise<Map<ContenderName, Readings>> {
  const planned = Object.entries(plan) as [HeatName, Heat][];
  const wire = new Wire();
  const entrants: { name: ContenderName; driver: LoadDriver; readings: Readings }[] = [];
  try {
    for (const name of names) {
      const driver = new LoadDriver(await startContender(name, nodeFlags), wire);
      entrants.push({ name, driver, readings: { saturated: [], steady: [], watched: [] } });
    }
    const rounds = planned.reduce((sum, [, heat]) => sum + heat.warmUps + heat.rounds, 0);
    const progress = startProgress(rounds * names.length, 'turns');
    try {
      for (const [heatName, heat] of planned) {
        const reusable = heat.spectators === 0 ? heat.tables + heat.spares : 0;
        for (const { driver } of entrants) await driver.keepOnly((_, index) => index < reusable);
        for (const round of range(heat.warmUps + heat.rounds)) {
          for (const { driver, readings } of round % 2 === 0 ? entrants : entrants.toReversed()) {
            const reading = await driver.takeTurn(heat);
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
    for (const { driver } of entrants) await driver.close();
  }
}

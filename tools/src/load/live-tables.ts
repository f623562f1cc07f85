import { at } from '@turnstone/engine';
import { inParallel } from './in-parallel';
import { LeanClient } from './lean-client';
import { Match } from './match';
import { keepPace, type TurnOutcome } from './pace';
import { TurnstoneTables, type TablePlan } from './turnstone';

const LONGEST_PLAY_SECONDS = 300;

interface Place {
  tables: TurnstoneTables<LeanClient>;
  match: Match<LeanClient>;
  reopening?: Promise<void>;
}

/** Tables at which people keep playing. When a game ends, its players start another. */
export class LiveTables {
  /** The tables take the `plans` in turn. */
  static async open(url: string, plans: TablePlan[], count: number): Promise<LiveTables> {
    const kinds = plans.map((plan) => new TurnstoneTables(url, plan, LeanClient.arrive));
    const places: Place[] = [];
    await inParallel(count, async (index) => {
      const tables = at(kinds, index % kinds.length);
      places.push({ tables, match: await Match.open(tables.openTable) });
    });
    return new LiveTables(places);
  }

  private constructor(private readonly places: Place[]) {}

  get ids(): string[] {
    return this.places.flatMap(({ match }) => match.clients[0]?.visit.tableId ?? []);
  }

  /** Lists how many milliseconds each move took, until everybody at its table had seen it. */
  async playDuring(work: Promise<unknown>, everyMs: number): Promise<number[]> {
    let isDone = false;
    const pace = { tables: this.places.length, everyMs, seconds: LONGEST_PLAY_SECONDS };
    const [latencies] = await Promise.all([
      keepPace(pace, async (index) => (isDone ? 'stop' : this.takeTurn(at(this.places, index)))),
      work.finally(() => (isDone = true)),
    ]);
    for (const { reopening } of this.places) await reopening;
    return latencies;
  }

  close(): void {
    for (const { match } of this.places) match.close();
  }

  private async takeTurn(place: Place): Promise<TurnOutcome> {
    if (place.reopening) return 'skipped';
    if (!place.match.isOver) return place.match.move().then(() => 'moved');
    place.reopening = this.reopen(place);
    return 'skipped';
  }

  private async reopen(place: Place): Promise<void> {
    place.match.close();
    place.match = await Match.open(place.tables.openTable);
    place.reopening = undefined;
  }
}

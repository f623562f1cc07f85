import { Inject, Injectable } from '@nestjs/common';
import { notSignedIn, type PresenceSetting } from '@turnstone/contracts';
import { Clock, Sweeper } from '../../platform/clock';
import { Database } from '../../platform/database';
import { REDIS, type Redis } from '../../platform/redis';
import { selectHidden } from './members.repository';
import { REPORT_EVERY_MS, SharedOnline } from './shared-online';

/** Someone stays online for this long after their last socket, which covers a reload. */
export const LINGER_MS = 10_000;

/** How long the list of who is online is cached: longer as it grows, and not at all in a small club. */
const reuseMs = (players: number) => Math.min(REPORT_EVERY_MS, Math.floor(players / 200) * 200);

/** Who has the site open, on however many tabs, devices and nodes. */
@Injectable()
export class OnlineService {
  /** How many sockets each player has on this node. */
  private readonly sockets = new Map<string, number>();
  /** Until when those who have just closed their last one still count. */
  private readonly lingering = new Map<string, number>();
  private readonly shared: SharedOnline | undefined;
  private latest?: { shown: Promise<Set<string>>; until: number };

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    @Inject(REDIS) redis: Redis | null,
    sweeper: Sweeper,
  ) {
    this.shared = redis ? new SharedOnline(redis) : undefined;
    sweeper.every(REPORT_EVERY_MS, async () => {
      this.forgetLeavers();
      await this.shared?.report(this.here(), this.clock.now());
    });
  }

  arrive(playerId: string): void {
    this.sockets.set(playerId, (this.sockets.get(playerId) ?? 0) + 1);
    this.lingering.delete(playerId);
  }

  leave(playerId: string, { mayReturn }: { mayReturn: boolean }): void {
    const left = (this.sockets.get(playerId) ?? 0) - 1;
    if (left > 0) {
      this.sockets.set(playerId, left);
      return;
    }
    this.sockets.delete(playerId);
    if (mayReturn) this.lingering.set(playerId, this.clock.now() + LINGER_MS);
  }

  /** The ids of all who are online and let that be shown. On a big site it is a few seconds old. */
  shown(): Promise<ReadonlySet<string>> {
    if (this.latest && this.clock.now() < this.latest.until) return this.latest.shown;
    const latest = {
      // Whoever asks while it is being read shares it.
      until: Infinity,
      shown: this.read().then(
        ({ shown, size }) => {
          latest.until = this.clock.now() + reuseMs(size);
          return shown;
        },
        (error: unknown) => {
          latest.until = 0;
          throw error;
        },
      ),
    };
    this.latest = latest;
    return latest.shown;
  }

  async settingOf(id: string): Promise<PresenceSetting> {
    const player = await this.database.prisma.player.findUnique({ where: { id } });
    if (!player) throw notSignedIn();
    return { shown: !player.hidesPresence };
  }

  async choose(id: string, { shown }: PresenceSetting): Promise<void> {
    const { player } = this.database.prisma;
    await player.updateMany({ where: { id }, data: { hidesPresence: !shown } });
  }

  private async read(): Promise<{ shown: Set<string>; size: number }> {
    const elsewhere = (await this.shared?.others(this.clock.now())) ?? [];
    const hidden = await selectHidden(this.database.sql);
    this.forgetLeavers();
    const shown = new Set([...this.here(), ...elsewhere]);
    for (const id of hidden) shown.delete(id);
    return { shown, size: shown.size + hidden.length };
  }

  private here(): string[] {
    return [...this.sockets.keys(), ...this.lingering.keys()];
  }

  private forgetLeavers(): void {
    const now = this.clock.now();
    for (const [playerId, until] of this.lingering)
      if (until <= now) this.lingering.delete(playerId);
  }
}

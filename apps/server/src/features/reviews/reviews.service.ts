import { Injectable } from '@nestjs/common';
import {
  MINUTE_MS,
  noSuchTable,
  notFinished,
  unavailable,
  type Findings,
  type Review,
} from '@turnstone/contracts';
import { Clock, Sweeper } from '../../platform/clock';
import { Database, dueBy, dueFrom } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { RateLimits } from '../../platform/limits';
import { SiteTime } from '../../platform/site-time';
import { ListingService, RecordsService } from '../../tables';
import { cappedByChart } from './chart';
import { Reviewer } from './reviewer';

const SWEEP_MS = 5000;
/** A review that reports no progress for this long has lost its node, and is taken up again. */
export const LEASE_MS = MINUTE_MS;
const PROGRESS_STEP = 0.02;

/** Keeps the queue of reviews in the database. Each node works on one at a time. */
@Injectable()
export class ReviewsService {
  private working = false;

  constructor(
    private readonly database: Database,
    private readonly listing: ListingService,
    private readonly records: RecordsService,
    private readonly reviewer: Reviewer,
    private readonly rates: RateLimits,
    private readonly clock: Clock,
    private readonly time: SiteTime,
    private readonly sweeper: Sweeper,
  ) {
    sweeper.every(SWEEP_MS, () => this.work());
  }

  async read(id: string): Promise<Review> {
    const [table] = await this.listing.summaries([id]);
    if (!table) throw noSuchTable();
    if (table.status !== 'finished') throw notFinished();
    const review = await this.database.prisma.review.findUnique({ where: { tableId: id } });
    const { progress = 0, findings = null } = review ?? {};
    if (findings)
      return { status: 'done', progress, findings: cappedByChart(findings as Findings) };
    const begun = progress > 0 ? 'running' : 'waiting';
    return { status: review ? begun : 'none', progress, findings: null };
  }

  async request(tableId: string, playerId: string): Promise<Review> {
    const review = await this.read(tableId);
    if (review.status !== 'none') return review;
    await this.rates.spend('reviews', playerId);
    const data = { tableId, dueAt: this.time.now() };
    await this.database.prisma.review.createMany({ data, skipDuplicates: true });
    this.clock.after(0, () => this.work());
    return { ...review, status: 'waiting' };
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    try {
      for (let id = await this.claim(); id; id = await this.claim()) await this.review(id);
    } catch (error) {
      logFailure(error);
    }
    this.working = false;
  }

  private async claim(): Promise<string | undefined> {
    if (this.sweeper.hasStopped) return undefined;
    const { review } = this.database.prisma;
    const where = { dueAt: dueBy(this.time.now()) };
    const next = await review.findFirst({ where, orderBy: { dueAt: 'asc' } });
    if (!next) return undefined;
    const { count } = await review.updateMany({
      where: { ...where, tableId: next.tableId },
      data: { dueAt: dueFrom(this.time.now() + LEASE_MS) },
    });
    // Another node may have been quicker.
    return count > 0 ? next.tableId : this.claim();
  }

  private async review(tableId: string): Promise<void> {
    const { review } = this.database.prisma;
    const where = { tableId, dueAt: { not: null } };
    let reported = 0;
    const report = async (progress: number) => {
      if (this.sweeper.hasStopped) throw unavailable('the server is restarting');
      if (progress < reported + PROGRESS_STEP) return;
      reported = progress;
      await review.updateMany({
        where,
        data: { progress, dueAt: dueFrom(this.time.now() + LEASE_MS) },
      });
    };
    try {
      const findings = await this.reviewer.review(await this.records.replay(tableId), report);
      await review.updateMany({ where, data: { findings, progress: 1, dueAt: null } });
    } catch (error) {
      // A review cut short by a shutdown stays queued. One that failed would only fail again.
      if (this.sweeper.hasStopped) return;
      await review.deleteMany({ where });
      logFailure(error);
    }
  }
}

import { Inject, Injectable, type NestMiddleware } from '@nestjs/common';
import { EventId, TableId, type PageFacts } from '@turnstone/contracts';
import type { NextFunction, Request, Response } from 'express';
import { Callers } from '../../accounts';
import { Database } from '../../platform/database';
import { logFailure } from '../../platform/errors';
import { addressOf, originOf } from '../../platform/http';
import { ReadQueue } from '../../platform/limits';
import { SETTINGS, type Settings } from '../../platform/settings';
import { Games } from '../../tables';
import { ClubService } from '../club';
import { hasSnapshot, Snapshots } from './snapshots';

/** Tells the web app what it needs for a page's first HTML. */
@Injectable()
export class PageFactsMiddleware implements NestMiddleware {
  constructor(
    private readonly club: ClubService,
    private readonly callers: Callers,
    private readonly database: Database,
    private readonly games: Games,
    private readonly reads: ReadQueue,
    private readonly snapshots: Snapshots,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  async use(request: Request, _response: Response, next: NextFunction): Promise<void> {
    if (!request.path.startsWith('/api/')) {
      const facts: PageFacts = {
        club: this.club.seenBy('visitor'),
        games: this.games.list(),
        origin: originOf(request, this.settings),
        // Without its database, the site still serves the page that says so.
        ...(await this.lookUp(request).catch((error: unknown) => {
          logFailure(error);
          return {};
        })),
      };
      request.headers['x-page-facts'] = encodeURIComponent(JSON.stringify(facts));
    }
    next();
  }

  private async lookUp(request: Request): Promise<Partial<PageFacts>> {
    const { headers, path } = request;
    const isFile = path.includes('.');
    if (isFile) return {};
    const isDrawn = hasSnapshot(path) && isOpened(request);
    const isCrawler = !headers.cookie && !this.settings.INVITE_ONLY;
    if (!isDrawn && !isCrawler && !this.club.keepsAnythingBack) return {};

    const address = addressOf(request, this.settings);
    const caller = await this.callers.admit({ cookie: headers.cookie }, address);
    return this.reads.inTurn(`${this.reads.laneFor(caller?.user.id, address)} page`, async () => ({
      club: this.club.seenBy(caller ? 'player' : 'visitor'),
      subject: isCrawler ? await this.subjectAt(path) : undefined,
      snapshot: isDrawn ? await this.snapshots.of(path, caller) : undefined,
    }));
  }

  private async subjectAt(path: string): Promise<PageFacts['subject']> {
    const [, section, id] = path.split('/');
    if (section === 't') return this.tableWith(TableId.safeParse(id).data);
    return section === 'e' ? this.eventWith(EventId.safeParse(id).data) : undefined;
  }

  /** A private table is not found, just like one that never was. */
  private async tableWith(id?: string): Promise<PageFacts['subject']> {
    if (!id) return undefined;
    const table = await this.database.prisma.table.findUnique({
      where: { id, visibility: 'public' },
      select: { game: true },
    });
    return table ? { kind: 'table', game: this.nameOf(table.game) } : undefined;
  }

  private async eventWith(id?: string): Promise<PageFacts['subject']> {
    if (!id) return undefined;
    const event = await this.database.prisma.event.findUnique({
      where: { id },
      select: { name: true, game: true },
    });
    return event ? { kind: 'event', name: event.name, game: this.nameOf(event.game) } : undefined;
  }

  private nameOf(game: string): string {
    return this.games.find(game)?.name ?? game;
  }
}

/** Whether a browser is opening the page now: not ahead of time, nor from one that has a socket. */
function isOpened({ method, headers }: Request): boolean {
  return method === 'GET' && !headers.rsc && !headers['sec-purpose'];
}

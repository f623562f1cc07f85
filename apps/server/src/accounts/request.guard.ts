import { Inject, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { forbidden } from '@turnstone/contracts';
import type { Request, Response } from 'express';
import { finished } from 'node:stream/promises';
import { addressOf, hasOwnOrigin } from '../platform/http';
import { ReadQueue } from '../platform/limits';
import { SETTINGS, type Settings } from '../platform/settings';
import { SiteTime } from '../platform/site-time';
import type { Visitor } from './caller';
import { Callers } from './callers';
import { credentialsIn } from './credentials';

/** Finds who sent an HTTP request. It must come from our own pages or a script, and within limits. */
@Injectable()
export class RequestGuard implements CanActivate {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly callers: Callers,
    private readonly reads: ReadQueue,
    private readonly time: SiteTime,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (context.getType() !== 'http') return true;
    const request = context.switchToHttp().getRequest<Request>();
    const response = context.switchToHttp().getResponse<Response<unknown, Visitor>>();
    response.setHeader('Cache-Control', 'no-store');

    if (!hasOwnOrigin(request, this.settings)) {
      throw forbidden(
        'foreign-origin',
        'this request comes from another site (behind a proxy, set PUBLIC_URL)',
      );
    }
    const link = { heardAt: this.time.now(), roundTrip: 0 };
    const address = addressOf(request, this.settings);
    const caller = await this.callers.admit(credentialsIn(request.headers), address);
    const lane = this.reads.laneFor(caller?.user.id, address);
    Object.assign(response.locals, { caller, address, lane, link } satisfies Visitor);
    if (['GET', 'HEAD'].includes(request.method)) {
      // A lane for each route, so that a long download does not hold up its reader's other requests.
      await this.takeTurn(`${lane} ${(request.route as { path: string }).path}`, response);
    }
    return true;
  }

  /** Resolves as the turn begins. It lasts until the reply has been sent, or its reader has left. */
  private takeTurn(lane: string, response: Response): Promise<void> {
    return new Promise((begin) => {
      void this.reads.inTurn(lane, async () => {
        begin();
        await finished(response).catch(() => undefined);
      });
    });
  }
}

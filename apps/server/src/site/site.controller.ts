import { Controller, Get, Inject, Req } from '@nestjs/common';
import { openApiDocument, type GameList } from '@turnstone/contracts';
import { SiteTime } from '../time/site-time';
import { Games } from './games';

@Controller('api')
export class SiteController {
  private document?: object;

  constructor(
    private readonly time: SiteTime,
    private readonly games: Games,
  ) {}

  @Get('health')
  async health(): Promise<{ status: 'ok' }> {
    await this.time.mustBeRunning();
    return { status: 'ok' };
  }

  @Get('openapi.json')
  openApi(): object {
    return (this.document ??= openApiDocument());
  }

  @Get('games')
  listGames(): GameList {
    return { games: this.games.list() };
  }
}

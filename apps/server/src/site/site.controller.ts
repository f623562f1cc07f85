import { Controller, Get } from '@nestjs/common';
import { openApiDocument, type GameList } from '@turnstone/contracts';
import { Database } from '../database/database';
import { Games } from './games';

@Controller('api')
export class SiteController {
  private document?: object;

  constructor(
    private readonly database: Database,
    private readonly games: Games,
  ) {}

  @Get('health')
  async health(): Promise<{ status: 'ok' }> {
    await this.database.prisma.$queryRaw`SELECT 1`;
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

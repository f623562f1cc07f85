import { Controller, Get, Inject, Req } from '@nestjs/common';
import { openApiDocument, type GameList } from '@turnstone/contracts';
import type { Request } from 'express';
import { OpenToAll } from '../edge/open-to-all';
import { SETTINGS, type Settings } from '../settings';
import { sharedAddresses } from './addresses';
import { Games } from './games';

@Controller('api')
@OpenToAll()
export class SiteController {
  private document?: object;

  constructor(
    private readonly games: Games,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Get('openapi.json')
  openApi(): object {
    return (this.document ??= openApiDocument());
  }

  /** An invite to localhost would be of no use on a friend's phone. */
  @Get('address')
  address(@Req() { hostname, socket }: Request): { address: string | null } {
    const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
    const [address = null] = isLocal ? sharedAddresses(this.settings, socket.localPort ?? 0) : [];
    return { address };
  }

  @Get('games')
  listGames(): GameList {
    return { games: this.games.list() };
  }
}

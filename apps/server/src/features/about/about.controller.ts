import { Controller, Get, Inject, Req } from '@nestjs/common';
import { openApiDocument, type GameList } from '@turnstone/contracts';
import type { Request } from 'express';
import { OpenToAll } from '../../accounts';
import { SETTINGS, sharedAddresses, type Settings } from '../../platform/settings';
import { Games } from '../../tables';

@Controller('api')
@OpenToAll()
export class AboutController {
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

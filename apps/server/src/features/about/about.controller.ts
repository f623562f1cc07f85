import { Controller, Inject, Req } from '@nestjs/common';
import { openApiDocument, type GameList } from '@turnstone/contracts';
import type { Request } from 'express';
import { Route } from '../../platform/http';
import { SETTINGS, sharedAddresses, type Settings } from '../../platform/settings';
import { Games } from '../../tables';

@Controller()
export class AboutController {
  private document?: Record<string, unknown>;

  constructor(
    private readonly games: Games,
    @Inject(SETTINGS) private readonly settings: Settings,
  ) {}

  @Route('GET /api/openapi.json')
  openApi(): Record<string, unknown> {
    return (this.document ??= openApiDocument());
  }

  /** An invite to localhost would be of no use on a friend's phone. */
  @Route('GET /api/address')
  address(@Req() { hostname, socket }: Request): { address: string | null } {
    const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(hostname);
    const [address = null] = isLocal ? sharedAddresses(this.settings, socket.localPort ?? 0) : [];
    return { address };
  }

  @Route('GET /api/games')
  listGames(): GameList {
    const { games } = this;
    return { games: games.list().map((game) => ({ ...game, offered: games.isOffered(game.id) })) };
  }
}

import { Controller, Res } from '@nestjs/common';
import { limits, type Club, type ClubChange } from '@turnstone/contracts';
import type { Response } from 'express';
import { MaybePlayerId } from '../../accounts';
import { Input, readUpload, Route } from '../../platform/http';
import { ClubService } from './club.service';

@Controller()
export class ClubController {
  constructor(private readonly club: ClubService) {}

  @Route('GET /api/club')
  show(@MaybePlayerId() playerId: string | undefined): Club {
    return this.club.seenBy(playerId ? 'player' : 'visitor');
  }

  @Route('GET /api/club/logo')
  async logo(@Input() { v }: { v?: string }, @Res() response: Response): Promise<void> {
    const { bytes, version, about } = await this.club.logo(v);
    if (v === version) response.set('Cache-Control', 'public, max-age=31536000, immutable');
    // A chat app may show it straight from here.
    response.set('Cross-Origin-Resource-Policy', 'cross-origin').type(about.type).send(bytes);
  }

  @Route('PATCH /api/admin/club')
  change(@Input() change: ClubChange): Promise<Club> {
    return this.club.change(change);
  }

  @Route('PUT /api/admin/club/logo')
  async setLogo(@Res({ passthrough: true }) response: Response): Promise<Club> {
    return this.club.setLogo(await readUpload(response, limits.logo.bytes));
  }

  @Route('DELETE /api/admin/club/logo')
  async removeLogo(): Promise<void> {
    await this.club.setLogo(null);
  }
}

import { Controller } from '@nestjs/common';
import type { History, PageQuery, Profile } from '@turnstone/contracts';
import { MaybePlayerId } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { ProfilesService } from './profiles.service';

@Controller()
export class ProfilesController {
  constructor(private readonly profiles: ProfilesService) {}

  @Route('GET /api/players/:player')
  profile(
    @Input() { player }: { player: string },
    @MaybePlayerId() readerId: string | undefined,
  ): Promise<Profile> {
    return this.profiles.profile(player, readerId);
  }

  @Route('GET /api/players/:player/games')
  history(
    @Input() { player, after }: { player: string } & PageQuery,
    @MaybePlayerId() readerId: string | undefined,
  ): Promise<History> {
    return this.profiles.history(player, readerId, after);
  }
}

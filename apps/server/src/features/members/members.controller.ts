import { Controller } from '@nestjs/common';
import type {
  Following,
  Online,
  OnlineQuery,
  PlayerList,
  PlayerQuery,
  PresenceSetting,
} from '@turnstone/contracts';
import { MaybePlayerId, PlayerId } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { FollowsService } from './follows.service';
import { MembersService } from './members.service';
import { OnlineService } from './online.service';

@Controller()
export class MembersController {
  constructor(
    private readonly members: MembersService,
    private readonly follows: FollowsService,
    private readonly presence: OnlineService,
  ) {}

  @Route('GET /api/players')
  players(
    @Input() { name, after }: PlayerQuery,
    @MaybePlayerId() readerId: string | undefined,
  ): Promise<PlayerList> {
    return name ? this.members.search(name, readerId) : this.members.all(readerId, after);
  }

  @Route('GET /api/online')
  online(
    @Input() { most }: OnlineQuery,
    @MaybePlayerId() readerId: string | undefined,
  ): Promise<Online> {
    return this.members.online(readerId, most);
  }

  @Route('GET /api/me/following')
  following(@PlayerId() playerId: string): Promise<Following> {
    return this.members.followedBy(playerId);
  }

  @Route('PUT /api/me/following/:player')
  follow(@Input() { player }: { player: string }, @PlayerId() playerId: string): Promise<void> {
    return this.follows.follow(playerId, player);
  }

  @Route('DELETE /api/me/following/:player')
  unfollow(@Input() { player }: { player: string }, @PlayerId() playerId: string): Promise<void> {
    return this.follows.unfollow(playerId, player);
  }

  @Route('GET /api/me/presence')
  setting(@PlayerId() playerId: string): Promise<PresenceSetting> {
    return this.presence.settingOf(playerId);
  }

  @Route('PUT /api/me/presence')
  choose(@Input() setting: PresenceSetting, @PlayerId() playerId: string): Promise<void> {
    return this.presence.choose(playerId, setting);
  }
}

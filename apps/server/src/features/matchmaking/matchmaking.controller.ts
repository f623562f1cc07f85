import { Controller } from '@nestjs/common';
import type { Seek, SeekState } from '@turnstone/contracts';
import { Authenticated, type Caller } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { MatchmakingService } from './matchmaking.service';

@Controller()
export class MatchmakingController {
  constructor(private readonly matches: MatchmakingService) {}

  @Route('PUT /api/me/seek')
  seek(@Input() seek: Seek, @Authenticated() { user }: Caller): Promise<SeekState> {
    return this.matches.seek(user, seek);
  }

  @Route('DELETE /api/me/seek')
  giveUp(@Authenticated() { user }: Caller): Promise<void> {
    return this.matches.giveUp(user.id);
  }
}

import { Body, Controller, Delete, HttpCode, Put } from '@nestjs/common';
import { Seek, type SeekState } from '@turnstone/contracts';
import { Person, type Caller } from '../../accounts';
import { parsed } from '../../platform/errors';
import { MatchmakingService } from './matchmaking.service';

@Controller('api/me/seek')
export class MatchmakingController {
  constructor(private readonly matches: MatchmakingService) {}

  @Put()
  seek(@Person() { user }: Caller, @Body(parsed(Seek)) seek: Seek): Promise<SeekState> {
    return this.matches.seek(user, seek);
  }

  @Delete()
  @HttpCode(204)
  giveUp(@Person() { user }: Caller): Promise<void> {
    return this.matches.giveUp(user.id);
  }
}

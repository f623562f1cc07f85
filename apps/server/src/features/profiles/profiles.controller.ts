import { Controller, Get, Query } from '@nestjs/common';
import { PageQuery, type History, type Profile } from '@turnstone/contracts';
import { MaybePlayerId } from '../../accounts';
import { parsed } from '../../platform/errors';
import { IdParam } from '../../platform/http';
import { ProfilesService } from './profiles.service';

@Controller('api/players/:player')
export class ProfilesController {
  constructor(private readonly profiles: ProfilesService) {}

  @Get()
  profile(@IdParam('player') id: string): Promise<Profile> {
    return this.profiles.profile(id);
  }

  @Get('games')
  history(
    @IdParam('player') id: string,
    @MaybePlayerId() readerId: string | undefined,
    @Query(parsed(PageQuery)) { after }: PageQuery,
  ): Promise<History> {
    return this.profiles.history(id, readerId, after);
  }
}

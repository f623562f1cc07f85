import { Controller, Get, Param, Query } from '@nestjs/common';
import { PageQuery, type Leaderboard, type RatingChanges } from '@turnstone/contracts';
import { parsed } from '../../platform/errors';
import { TableIdParam } from '../../tables';
import { RatingsService } from './ratings.service';

@Controller('api')
export class RatingsController {
  constructor(private readonly ratings: RatingsService) {}

  @Get('leaderboards/:game')
  leaderboard(
    @Param('game') game: string,
    @Query(parsed(PageQuery)) { after }: PageQuery,
  ): Promise<Leaderboard> {
    return this.ratings.leaderboard(game, after);
  }

  @Get('tables/:id/ratings')
  changes(@TableIdParam() id: string): Promise<RatingChanges> {
    return this.ratings.changesAt(id);
  }
}

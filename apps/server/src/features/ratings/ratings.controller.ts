import { Controller } from '@nestjs/common';
import type { Leaderboard, PageQuery, RatingChanges, TableRef } from '@turnstone/contracts';
import { Input, Route } from '../../platform/http';
import { RatingsService } from './ratings.service';

@Controller()
export class RatingsController {
  constructor(private readonly ratings: RatingsService) {}

  @Route('GET /api/leaderboards/:game')
  leaderboard(@Input() { game, after }: { game: string } & PageQuery): Promise<Leaderboard> {
    return this.ratings.leaderboard(game, after);
  }

  @Route('GET /api/tables/:id/ratings')
  changes(@Input() { id }: TableRef): Promise<RatingChanges> {
    return this.ratings.changesAt(id);
  }
}

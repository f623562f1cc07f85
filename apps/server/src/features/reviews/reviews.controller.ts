import { Controller } from '@nestjs/common';
import type { Review, TableRef } from '@turnstone/contracts';
import { PlayerId } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { ReviewsService } from './reviews.service';

@Controller()
export class ReviewsController {
  constructor(private readonly reviews: ReviewsService) {}

  @Route('GET /api/tables/:id/review')
  read(@Input() { id }: TableRef): Promise<Review> {
    return this.reviews.read(id);
  }

  @Route('POST /api/tables/:id/review')
  request(@Input() { id }: TableRef, @PlayerId() playerId: string): Promise<Review> {
    return this.reviews.request(id, playerId);
  }
}

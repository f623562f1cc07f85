import { Controller, Get, HttpCode, Post } from '@nestjs/common';
import type { Review } from '@turnstone/contracts';
import { PlayerId } from '../../accounts';
import { TableIdParam } from '../../tables';
import { ReviewsService } from './reviews.service';

@Controller('api/tables/:id/review')
export class ReviewsController {
  constructor(private readonly reviews: ReviewsService) {}

  @Get()
  read(@TableIdParam() id: string): Promise<Review> {
    return this.reviews.read(id);
  }

  @Post()
  @HttpCode(200)
  request(@TableIdParam() id: string, @PlayerId() playerId: string): Promise<Review> {
    return this.reviews.request(id, playerId);
  }
}

import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module';
import { ReplaysModule } from '../replays/replays.module';
import { Reviewer } from './reviewer';
import { ReviewsController } from './reviews.controller';
import { ReviewsService } from './reviews.service';

@Module({
  imports: [BotsModule, ReplaysModule],
  controllers: [ReviewsController],
  providers: [Reviewer, ReviewsService],
})
export class ReviewsModule {}

import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { RatingWriter } from './rating-writer';
import { RatingsController } from './ratings.controller';
import { RatingsService } from './ratings.service';

@Module({
  imports: [TablesModule],
  controllers: [RatingsController],
  providers: [RatingsService, RatingWriter],
})
export class RatingsModule {}

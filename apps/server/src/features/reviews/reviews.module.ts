import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { Reviewer } from './reviewer';
import { ReviewsController } from './reviews.controller';
import { ReviewsService } from './reviews.service';

@Module({
  imports: [TablesModule],
  controllers: [ReviewsController],
  providers: [Reviewer, ReviewsService],
})
export class ReviewsModule {}

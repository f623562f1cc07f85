export { newcomer, pointsOf, shown } from './rating';
export { RatingsModule } from './ratings.module';

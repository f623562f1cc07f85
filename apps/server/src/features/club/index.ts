export { ClubModule } from './club.module';
export { ClubService } from './club.service';
export { PageFactsMiddleware } from './page-facts.middleware';

export { ClubModule } from './club.module';
export { PageFactsMiddleware } from './page-facts.middleware';

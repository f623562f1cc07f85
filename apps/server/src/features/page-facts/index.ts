export { PageFactsMiddleware } from './page-facts.middleware';
export { PageFactsModule } from './page-facts.module';

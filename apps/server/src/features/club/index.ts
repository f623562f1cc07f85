export { ClubModule } from './club.module';
export { ClubService } from './club.service';

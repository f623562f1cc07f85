export { FollowsService } from './follows.service';
export { MembersModule } from './members.module';
export { MembersService } from './members.service';

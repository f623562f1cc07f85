import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { MembersModule } from '../members';
import { ProfilesController } from './profiles.controller';
import { ProfilesService } from './profiles.service';

@Module({
  imports: [TablesModule, MembersModule],
  controllers: [ProfilesController],
  providers: [ProfilesService],
})
export class ProfilesModule {}

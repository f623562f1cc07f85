import { Module } from '@nestjs/common';
import { TablesModule } from '../../tables';
import { NotesController } from './notes.controller';
import { NotesService } from './notes.service';

@Module({ imports: [TablesModule], controllers: [NotesController], providers: [NotesService] })
export class NotesModule {}

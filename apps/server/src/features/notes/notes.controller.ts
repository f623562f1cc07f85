import { Controller } from '@nestjs/common';
import type { Note, TableRef } from '@turnstone/contracts';
import { PlayerId } from '../../accounts';
import { Input, Route } from '../../platform/http';
import { NotesService } from './notes.service';

@Controller()
export class NotesController {
  constructor(private readonly notes: NotesService) {}

  @Route('GET /api/tables/:id/note')
  read(@Input() { id }: TableRef, @PlayerId() playerId: string): Promise<Note> {
    return this.notes.read(id, playerId);
  }

  @Route('PUT /api/tables/:id/note')
  write(@Input() { id, text }: TableRef & Note, @PlayerId() playerId: string): Promise<void> {
    return this.notes.write(id, playerId, text);
  }
}

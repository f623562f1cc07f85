import { Controller, Res, UseGuards } from '@nestjs/common';
import type { Response } from 'express';
import { Route } from '../../platform/http';
import { OperatorGuard } from '../../platform/operator';
import { BackupService } from './backup.service';

@Controller()
@UseGuards(OperatorGuard)
export class BackupController {
  constructor(private readonly backups: BackupService) {}

  @Route('GET /api/backup')
  backUp(@Res() response: Response) {
    response.type('application/gzip').flushHeaders();
    return this.backups.send(response);
  }
}

import { Controller, Get, Headers, Res } from '@nestjs/common';
import type { Response } from 'express';
import { BackupService } from './backup.service';
import { OPERATOR_HEADER } from './operator-pass';

@Controller('api')
export class BackupController {
  constructor(private readonly backups: BackupService) {}

  @Get('backup')
  backUp(@Headers(OPERATOR_HEADER) secret: string | undefined, @Res() response: Response) {
    this.backups.mustBeOperator(secret);
    response.type('application/gzip').flushHeaders();
    return this.backups.send(response);
  }
}

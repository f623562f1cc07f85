import { Controller, Get, Headers, Res } from '@nestjs/common';
import type { Response } from 'express';
import { OpenToAll } from '../../accounts';
import { Operator, OPERATOR_HEADER } from '../../platform/operator';
import { BackupService } from './backup.service';

@Controller('api')
@OpenToAll()
export class BackupController {
  constructor(
    private readonly backups: BackupService,
    private readonly operator: Operator,
  ) {}

  @Get('backup')
  backUp(@Headers(OPERATOR_HEADER) secret: string | undefined, @Res() response: Response) {
    this.operator.mustBeShown(secret);
    response.type('application/gzip').flushHeaders();
    return this.backups.send(response);
  }
}

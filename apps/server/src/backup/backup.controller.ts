import { Controller, Get, Headers, Res } from '@nestjs/common';
import type { Response } from 'express';
import { OpenToAll } from '../edge/open-to-all';
import { Operator } from '../operator/operator';
import { OPERATOR_HEADER } from '../operator/operator-pass';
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

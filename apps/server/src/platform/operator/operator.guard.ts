import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { notFound } from '@turnstone/contracts';
import type { Request } from 'express';
import { Operator } from './operator';
import { OPERATOR_HEADER } from './operator-pass';

/** Lets through only the commands that the operator runs on the server. */
@Injectable()
export class OperatorGuard implements CanActivate {
  constructor(private readonly operator: Operator) {}

  canActivate(context: ExecutionContext): boolean {
    const secret = context.switchToHttp().getRequest<Request>().get(OPERATOR_HEADER);
    if (this.operator.hasSecret(secret ?? '')) return true;
    throw notFound('not-found', 'this route serves only commands that are run on the server');
  }
}

import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { forbidden } from '@turnstone/contracts';
import { mustBeSignedIn, visitorOf } from '../../accounts';

@Injectable()
export class AdminGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    if (mustBeSignedIn(visitorOf(context)).user.admin) return true;
    throw forbidden('admins-only', 'only an admin can do that');
  }
}

import { Inject, Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { forbidden } from '@turnstone/contracts';
import { contractOf } from '../platform/http';
import { SETTINGS, type Settings } from '../platform/settings';
import { mustBeSignedIn, visitorOf } from './caller';

/** Lets a request through if its sender has the access that the route's contract asks for. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(@Inject(SETTINGS) private readonly settings: Settings) {}

  canActivate(context: ExecutionContext): boolean {
    if (context.getType() !== 'http') return true;
    const { access } = contractOf(context);
    if (access === 'anyone' || (access === 'visitor' && !this.settings.INVITE_ONLY)) return true;

    const { user } = mustBeSignedIn(visitorOf(context));
    if (access === 'admin' && !user.admin)
      throw forbidden('admins-only', 'only an admin can do that');
    if (access === 'visitor' || access === 'player') return true;
    if (user.bot) throw forbidden('people-only', 'a bot account can only play');
    if (access === 'registered' && user.guest) throw forbidden('account-needed', 'register first');
    return true;
  }
}

/** For the messages of a socket that only a player may send. */
export class SignedInGuard implements CanActivate {
  canActivate(context: ExecutionContext): boolean {
    mustBeSignedIn(visitorOf(context));
    return true;
  }
}

import type { Me } from '@turnstone/contracts';
import type { Settings } from '../platform/settings';
import type { Caller } from './caller';

export function meFor(caller: Caller | undefined, { INVITE_ONLY, SMTP_URL }: Settings): Me {
  return {
    user: caller?.user ?? null,
    ...(INVITE_ONLY && { inviteOnly: true }),
    ...(SMTP_URL && { sendsEmail: true }),
  };
}

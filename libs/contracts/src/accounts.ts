import { z } from 'zod';
import { limits } from './limits';
import { typedLine } from './text';

export const Name = typedLine('a name', limits.nameLength);

/** Names a player, a message or anything else that is stored. */
export const Id = z.string().regex(/^[\w-]{1,64}$/, 'this is not an id');

/** An invite or recovery code, whatever its letter case, dashes and spaces. */
export const Code = z
  .string()
  .max(100)
  .overwrite((code) => code.toLowerCase().replace(/[^a-z0-9]/g, ''));

const { min, max } = limits.passwordLength;
const Password = z.string().max(max, `a password has at most ${max} characters`);

export const NewPassword = Password.min(min, `a password has at least ${min} characters`);

const invite = Code.optional().describe('Needed on a site that is by invitation');

export const NewGuest = z.object({ name: Name, invite });
export type NewGuest = z.infer<typeof NewGuest>;

export const Credentials = z.object({ name: Name, password: Password });
export type Credentials = z.infer<typeof Credentials>;

export const NewAccount = z.object({ name: Name, password: NewPassword, invite });
export type NewAccount = z.infer<typeof NewAccount>;

export const PlayerRef = z.object({
  id: z.string(),
  name: z.string(),
  guest: z.boolean(),
  bot: z.literal(true).optional().describe('Set for a bot account'),
});
export type PlayerRef = z.infer<typeof PlayerRef>;

export const User = PlayerRef.extend({ admin: z.literal(true).optional() });
export type User = z.infer<typeof User>;

export const SignedIn = z.object({
  token: z.string().describe('Send it as `Authorization: Bearer <token>`'),
  user: User,
});
export type SignedIn = z.infer<typeof SignedIn>;

export const Me = z.object({
  user: User.nullable(),
  inviteOnly: z.literal(true).optional().describe('Set if the site is by invitation'),
  sendsEmail: z.literal(true).optional().describe('Set if the site sends email'),
});
export type Me = z.infer<typeof Me>;

/** Why a session, or a bot's token, has stopped working. */
export type SessionEnding =
  | 'signed-out'
  | 'signed-out-elsewhere'
  | 'password-changed'
  | 'recovered'
  | 'banned'
  | 'deleted'
  | 'revoked';

export const NewName = z.object({ name: Name });
export type NewName = z.infer<typeof NewName>;

export const PasswordChange = z.object({ current: Password, password: NewPassword });
export type PasswordChange = z.infer<typeof PasswordChange>;

export const Proof = z.object({ password: Password.default('').describe('A guest has none') });
export type Proof = z.infer<typeof Proof>;

export const RecoveryCodes = z.object({ codes: z.array(z.string()).describe('Shown only once') });
export type RecoveryCodes = z.infer<typeof RecoveryCodes>;

export const Recovery = z.object({ name: Name, code: Code, password: NewPassword });
export type Recovery = z.infer<typeof Recovery>;

export const Security = z.object({ otherDevices: z.int(), recoveryCodes: z.int() });
export type Security = z.infer<typeof Security>;

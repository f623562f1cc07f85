import { z } from 'zod';
import { limits } from './limits';

/** Control characters, broken or private ones, and those that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Co}\u202A-\u202E\u2066-\u2069]/u;
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{S}\p{P}]/u;
const PILED_UP_MARKS = /\p{M}{6}/u;

export const Name = z
  .string()
  .overwrite((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .max(limits.nameLength, `a name has at most ${limits.nameLength} characters`)
  .refine((name) => VISIBLE.test(name), 'a name is required')
  .refine(
    (name) => !UNPRINTABLE.test(name) && !PILED_UP_MARKS.test(name),
    'a name cannot hold unprintable characters',
  );

const { min, max } = limits.passwordLength;
const Password = z.string().max(max, `a password has at most ${max} characters`);

export const NewGuest = z.object({ name: Name });
export type NewGuest = z.infer<typeof NewGuest>;

export const Credentials = z.object({ name: Name, password: Password });
export type Credentials = z.infer<typeof Credentials>;

export const NewAccount = Credentials.extend({
  password: Password.min(min, `a password has at least ${min} characters`),
});

export const User = z.object({ id: z.string(), name: z.string(), guest: z.boolean() });
export type User = z.infer<typeof User>;

export const SignedIn = z.object({
  token: z.string().describe('Send it as `Authorization: Bearer <token>`'),
  user: User,
});
export type SignedIn = z.infer<typeof SignedIn>;

export const Me = z.object({ user: User.nullable() });
export type Me = z.infer<typeof Me>;

import { z } from 'zod';
import { NewPassword, Proof } from './accounts';
import { limits } from './limits';
import { Language } from './notifications';
import { typedLine } from './text';

/** Whatever its letter case, and the spaces round it. */
export const EmailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(limits.emailLength)
  .pipe(z.email('expected an address such as ada@example.org'));

export const MyEmail = z.object({
  address: z.string().nullable().describe('The address that you have confirmed'),
  pending: z.string().nullable().describe('One whose link has not been used yet'),
  notices: z.boolean().describe('Whether your notifications are mailed'),
});
export type MyEmail = z.infer<typeof MyEmail>;

export const EmailLanguage = z.object({ language: Language.default('en') });
export type EmailLanguage = z.infer<typeof EmailLanguage>;

export const NewEmail = z.object({ email: EmailAddress, ...Proof.shape, ...EmailLanguage.shape });
export type NewEmail = z.infer<typeof NewEmail>;

export const LinkToken = z.object({ token: z.string().max(200).describe('From a mailed link') });
export type LinkToken = z.infer<typeof LinkToken>;

export const ForgottenPassword = EmailLanguage.extend({
  nameOrEmail: typedLine('a name or an address', limits.emailLength),
});
export type ForgottenPassword = z.infer<typeof ForgottenPassword>;

export const PasswordReset = LinkToken.extend({ password: NewPassword });
export type PasswordReset = z.infer<typeof PasswordReset>;

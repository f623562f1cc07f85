import { limits } from '@turnstone/contracts';
import { prismaAdapter } from 'better-auth/adapters/prisma';
import { betterAuth } from 'better-auth/minimal';
import { anonymous } from 'better-auth/plugins/anonymous';
import { bearer } from 'better-auth/plugins/bearer';
import type { Database } from '../platform/database';
import type { Settings } from '../platform/settings';
import type { PasswordHasher } from './password-hasher';

export const COOKIE_PREFIX = 'turnstone';
const DAY_SECONDS = 86_400;

export const signingSecret = (database: Database) => database.secret('sessions');

/** better-auth keeps the sessions and checks the passwords. None of its own routes is served. */
export async function createAuth(database: Database, settings: Settings, hasher: PasswordHasher) {
  return betterAuth({
    database: prismaAdapter(database.prisma, { provider: 'postgresql' }),
    secret: await signingSecret(database),
    baseURL: settings.PUBLIC_URL ?? 'http://localhost',
    user: {
      modelName: 'player',
      additionalFields: {
        isAdmin: { type: 'boolean', input: false, required: false },
      },
    },
    account: { modelName: 'credential' },
    // A guest has nothing but their session, so it lasts.
    session: { expiresIn: 365 * DAY_SECONDS, updateAge: DAY_SECONDS },
    emailAndPassword: {
      enabled: true,
      maxPasswordLength: limits.passwordLength.max,
      password: {
        hash: (password) => hasher.hash(password),
        verify: (guess) => hasher.verify(guess),
      },
    },
    plugins: [anonymous({ disableDeleteAnonymousUser: true }), bearer()],
    advanced: {
      cookiePrefix: COOKIE_PREFIX,
      useSecureCookies: settings.PUBLIC_URL?.startsWith('https:') ?? false,
    },
    logger: { disabled: true },
    telemetry: { enabled: false },
  });
}

export type Auth = Awaited<ReturnType<typeof createAuth>>;
export const AUTH = Symbol('auth');

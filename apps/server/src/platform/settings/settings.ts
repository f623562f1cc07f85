import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { MailFrom, SmtpUrl } from './smtp';

const whole = z.coerce.number().int().min(0);

/** The push services of Chrome, Firefox, Edge and Safari, and then Discord and Slack. */
const USUAL_NOTIFY_HOSTS =
  'fcm.googleapis.com, jmt17.google.com, updates.push.services.mozilla.com, *.notify.windows.com, ' +
  '*.push.apple.com, discord.com, *.discord.com, discordapp.com, hooks.slack.com';

const NotifyHost = z
  .string()
  .toLowerCase()
  .regex(
    /^(https?:\/\/)?(\*\.)?[\w.-]+(:\d+)?\/?$/,
    'expected hosts such as chat.example, *.push.example',
  )
  .transform((host) => new URL(host.includes('://') ? host : `https://${host}`).origin);

const Environment = z.object({
  PORT: whole.max(65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z
    .string()
    .default('./data')
    .transform((path) => resolve(path)),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'expected an address that starts with postgres://')
    .optional(),
  REDIS_URL: z
    .string()
    .regex(/^rediss?:\/\//, 'expected an address that starts with redis://')
    .optional(),
  BACKUP_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  BACKUPS_KEPT: whole.max(1000).default(14),
  BACKUP_HOUR: whole.max(23).default(4),
  LOG_FORMAT: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['text', 'json']))
    .default('text'),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['warn', 'info']))
    .default('warn'),
  METRICS_TOKEN: z.string().min(16, 'expected at least 16 characters').optional(),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'expected an address such as https://games.example' })
    .transform((url) => new URL(url).origin)
    .optional(),
  TRUSTED_PROXIES: whole.max(10).default(0),
  ADDRESS_LIMIT_SCALE: whole.min(1).default(1),
  INVITE_ONLY: z.stringbool().default(false),
  NOTIFY_HOSTS: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(NotifyHost))
    .prefault(USUAL_NOTIFY_HOSTS),
  SMTP_URL: SmtpUrl.optional(),
  MAIL_FROM: MailFrom.optional(),
  BOT_PAUSE_MS: whole.max(60_000).default(600),
  BOT_THINK_MS: whole.min(1).max(5000).default(500),
  BOT_THREADS: whole
    .min(1)
    .max(64)
    .default(Math.min(4, Math.max(1, availableParallelism() - 1))),
});

/** The environment variables that .env.example explains. */
export type Settings = z.infer<typeof Environment>;
export const SETTINGS = Symbol('settings');

/** Something that the operator can put right. Its message is all that they need to see. */
export class CannotStart extends Error {}

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const { data, error } = Environment.safeParse(Object.fromEntries(given));
  if (error) throw new CannotStart(`A setting is wrong:\n${z.prettifyError(error)}`);
  if (data.REDIS_URL && !data.DATABASE_URL) {
    throw new CannotStart('REDIS_URL needs DATABASE_URL: nodes can’t share the embedded database.');
  }
  if (data.SMTP_URL && !data.PUBLIC_URL) {
    throw new CannotStart('SMTP_URL needs PUBLIC_URL: the links in emails are made from it.');
  }
  return data;
}

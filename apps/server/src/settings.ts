import { resolve } from 'node:path';
import { z } from 'zod';

const whole = z.coerce.number().int().min(0);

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
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'expected an address such as https://games.example' })
    .transform((url) => new URL(url).origin)
    .optional(),
  TRUSTED_PROXIES: whole.max(10).default(0),
  ADDRESS_LIMIT_SCALE: whole.min(1).default(1),
  BOT_PAUSE_MS: whole.max(60_000).default(600),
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
  return data;
}

import type { PipeTransform } from '@nestjs/common';
import { invalid, type ProblemCode } from '@turnstone/contracts';
import type { z } from 'zod';

/** Fields that people type get a code of their own, so that a form can say what is wrong. */
const typedFields = new Map<PropertyKey | undefined, ProblemCode>([
  ['email', 'invalid-email'],
  ['name', 'invalid-name'],
  ['password', 'invalid-password'],
  ['text', 'invalid-text'],
  ['url', 'host-not-allowed'],
]);

/** Parses what a client sent, or refuses it. Input that is absent counts as `{}`. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input ?? {});
  if (result.success) return result.data;
  const { issues } = result.error;
  const reasons = issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length ? `${path.join('.')}: ${message}` : message));
  const path = issues[0]?.path ?? [];
  // All that can be typed into a seat is a name.
  const field = path[0] === 'seats' && path.length > 2 ? 'name' : path.at(-1);
  throw invalid(typedFields.get(field) ?? 'invalid-request', reasons.join('; '));
}

/** `parse` as a pipe, for a socket's messages. */
export function parsed<Value>(schema: z.ZodType<Value>): PipeTransform<unknown, Value> {
  return { transform: (input) => parse(schema, input) };
}

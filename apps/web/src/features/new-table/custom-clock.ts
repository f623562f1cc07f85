import { limits, type Clock } from '@turnstone/contracts';

// Each reader gives nothing for a text that is no number, or is beyond the limits.

const within = (value: unknown, { min, max }: { min: number; max: number }) =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
    ? value
    : undefined;

/** Also makes plain the wide digits of some keyboards. */
const tidy = (text: string) => text.normalize('NFKC').trim();

/** Takes a comma or a point. With three decimals, either could be meant to mark thousands. */
function readNumber(text: string): number {
  const isNumber = /^\+?\s*(\d+[.,]?|\d*[.,]\d{1,2})$/.test(text);
  return isNumber ? Number(text.replace(',', '.').replace(/\s/g, '')) : NaN;
}

/** Seconds, from minutes such as "2,5" or "2:30". */
export function readBank(text: string): number | undefined {
  const [, minutes, seconds] = /^(\d+):([0-5]\d)$/.exec(tidy(text)) ?? [];
  const bank = minutes ? 60 * Number(minutes) + Number(seconds) : 60 * readNumber(tidy(text));
  return within(Math.round(bank), limits.clock.bankSeconds);
}

/** A blank is no increment. */
export function readIncrement(text: string): number | undefined {
  return within(readNumber(tidy(text) || '0'), limits.clock.incrementSeconds);
}

/** A blank is no delay. */
export function readDelay(text: string): number | undefined {
  return within(readNumber(tidy(text) || '0'), limits.clock.delaySeconds);
}

export function readDays(text: string): number | undefined {
  return within(readNumber(tidy(text)), limits.clock.days);
}

/** The clock that `fields` describe, if the server would take it. Its schema is too large for a page. */
export function clockFrom(fields: Record<string, unknown>): Clock | undefined {
  const { kind } = fields;
  if (kind === 'none') return { kind };
  if (kind === 'correspondence') {
    const days = within(fields.days, limits.clock.days);
    return days === undefined ? undefined : { kind, days };
  }
  const bankSeconds = within(fields.bankSeconds, limits.clock.bankSeconds);
  const incrementSeconds = within(fields.incrementSeconds, limits.clock.incrementSeconds);
  if (kind !== 'live' || bankSeconds === undefined || incrementSeconds === undefined)
    return undefined;
  const delaySeconds =
    'delaySeconds' in fields ? within(fields.delaySeconds, limits.clock.delaySeconds) : 0;
  if (delaySeconds === undefined) return undefined;
  return { kind, bankSeconds, incrementSeconds, ...(delaySeconds > 0 && { delaySeconds }) };
}

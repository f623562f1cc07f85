import { Prisma } from './generated/client';

// What a failed query means, by PostgreSQL's own code for it (its SQLSTATE).

interface Report {
  code?: string;
  constraint?: string;
  message: string;
}

/** The connection, signing in, a read-only standby, the disk or memory, a lock, a shutdown, a crash. */
const AWAY = /^(08|25006|25P03|28|3D|53|55|57|58|XX)/;
/** Prisma's own codes for a database that it can't reach, or that is too slow for a transaction. */
const AWAY_TO_PRISMA = /^(P1\d{3}|P2024|P2028|P2037)$/;

export const isDuplicate = (error: unknown) => reportOf(error).code === '23505';

/** Two transactions stood in each other's way, and this one was rolled back. It can be tried again. */
export const isCollision = (error: unknown) =>
  ['40001', '40P01'].includes(reportOf(error).code ?? '');

/** The foreign key by which a new row named one that is not there, or no longer. */
export function brokenReference(error: unknown): string | undefined {
  const { code, constraint, message } = reportOf(error);
  // The same code refuses to delete a row that is still named.
  return code === '23503' && !message.startsWith('update or delete') ? constraint : undefined;
}

/** Whether the same query may well work later. Any other failure is a mistake of ours. */
export function isOutage(error: unknown): boolean {
  const { code } = reportOf(error);
  if (code) return AWAY.test(code) || AWAY_TO_PRISMA.test(code) || isCollision(error);
  return !(error instanceof Prisma.PrismaClientValidationError || error instanceof TypeError);
}

/** It quotes neither the query nor its values. */
export const causeOf = (error: unknown) => reportOf(error).message;

interface Adapted {
  originalCode?: string;
  originalMessage?: string;
  constraint?: { index?: string };
}

function reportOf(error: unknown): Report {
  const {
    code,
    constraint,
    severity,
    message = String(error),
    meta,
    cause,
  } = (error ?? {}) as Partial<Report> & {
    severity?: string;
    meta?: { driverAdapterError?: { cause: Adapted } };
    cause?: Adapted;
  };
  // Prisma's adapters wrap the driver's report.
  const adapted = meta?.driverAdapterError?.cause ?? cause;
  if (adapted?.originalCode) {
    return {
      code: adapted.originalCode,
      constraint: adapted.constraint?.index,
      message: adapted.originalMessage ?? '',
    };
  }
  const hasCode = severity !== undefined || error instanceof Prisma.PrismaClientKnownRequestError;
  return {
    code: hasCode ? code : undefined,
    constraint,
    message: message.trim().split('\n').at(-1) ?? '',
  };
}

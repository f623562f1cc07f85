/** An explanation as data, which a page words in the reader's language. */
export interface Reason {
  code: string;
  params?: Record<string, string | number>;
}

/** Why an action or an order was not allowed. */
export interface Refusal {
  /** Whether no such action is allowed now, or the card, pile or place that it names is wrong. */
  kind: 'illegal-state' | 'illegal-argument';
  /** Names the reason, and with `params` lets a board word it in the reader's language. */
  code: string;
  params?: Record<string, string | number>;
  /** The reason in English, for scripts. */
  message: string;
}

export function illegalState(code: string, message: string, params?: Refusal['params']): Refusal {
  return { kind: 'illegal-state', code, message, ...(params && { params }) };
}

export function illegalArgument(
  code: string,
  message: string,
  params?: Refusal['params'],
): Refusal {
  return { kind: 'illegal-argument', code, message, ...(params && { params }) };
}

/** For a proposal that is no action of the game at all. */
export const unknownAction = illegalArgument('unknown-action', 'this game has no such action');

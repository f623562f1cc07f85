import DataLoader from 'dataloader';

/** Keeps the embedded database from holding the event loop for long. */
const LARGEST_BATCH = 200;

/**
 * Answers questions that are asked together with one query, as when a whole site reconnects. Nothing
 * is cached. `answer` gives one answer for each question, in order. With `waitMs`, more gather.
 */
export function batched<Question, Answer>(
  answer: (questions: readonly Question[]) => Promise<Answer[]>,
  waitMs = 0,
): (question: Question) => Promise<Answer> {
  const loader = new DataLoader(answer, {
    cache: false,
    maxBatchSize: LARGEST_BATCH,
    batchScheduleFn: (dispatch) =>
      waitMs > 0 ? setTimeout(dispatch, waitMs) : setImmediate(dispatch),
  });
  return (question) => loader.load(question);
}

/** The row for each of `keys`, if there is one. */
export function inOrderOf<Row>(keys: readonly string[], rows: Row[], keyOf: (row: Row) => string) {
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return keys.map((key) => byKey.get(key));
}

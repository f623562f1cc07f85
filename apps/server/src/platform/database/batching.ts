import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import timers from 'node:timers/promises';

/** A move may have to wait for one batch. */
const LARGEST_BATCH = 200;
/** After a large batch, wait longer before the next, so that more moves share one commit. */
const SPACING_MS = { least: 4, perItem: 2, most: 14 };

interface Waiting<Item, Reply> {
  item: Item;
  resolve: (reply: Reply) => void;
  reject: (error: unknown) => void;
}

/** After several questions came together, the next batch waits, since more are likely to come. */
const CROWD_PAUSE_MS = { perQuestion: 10, most: 40 };

interface Gathering {
  /** How long every batch waits for more questions. */
  waitMs?: number;
  largest?: number;
  /** For what a move waits on, which takes no pause for a crowd. */
  isUrgent?: boolean;
}

/**
 * Answers questions that are asked together with one query, as when a whole site reconnects. One runs
 * at a time, so the busier the database, the more share the next. Nothing is cached. `answer` gives
 * one answer for each question, in order.
 */
export function batched<Question, Answer>(
  answer: (questions: readonly Question[]) => Promise<Answer[]>,
  { waitMs = 0, largest = LARGEST_BATCH, isUrgent = false }: Gathering = {},
): (question: Question) => Promise<Answer> {
  let [latest, turn]: [Promise<unknown>, Promise<unknown>] = [Promise.resolve(), Promise.resolve()];
  const ask = (questions: readonly Question[]) => {
    const answers = answer(questions);
    // After a full batch, the next is waiting already.
    const others = isUrgent || questions.length === largest ? 0 : questions.length - 1;
    const pauseMs = Math.min(CROWD_PAUSE_MS.most, CROWD_PAUSE_MS.perQuestion * others);
    latest = Promise.allSettled([answers, pauseMs > 0 && timers.setTimeout(pauseMs)]);
    return answers;
  };
  const loader = new DataLoader(ask, {
    cache: false,
    maxBatchSize: largest,
    batchScheduleFn(dispatch) {
      const gathered = waitMs > 0 ? timers.setTimeout(waitMs) : timers.setImmediate();
      turn = Promise.all([turn, gathered]).then(() => {
        dispatch();
        return latest;
      });
    },
  });
  return (question) => loader.load(question);
}

/** Writes one batch at a time, of what arrived during the last. Each item gets its batch's reply. */
export function batchedInTurn<Item, Reply>(
  write: (items: Item[]) => Promise<Reply>,
): (item: Item) => Promise<Reply> {
  const waiting: Waiting<Item, Reply>[] = [];
  let [writing, nextWriteAt] = [false, 0];

  async function writeAll(): Promise<void> {
    writing = true;
    while (waiting.length > 0) {
      const early = nextWriteAt - performance.now();
      await (early >= 1 ? timers.setTimeout(early) : timers.setImmediate());
      const batch = waiting.splice(0, LARGEST_BATCH);
      const { least, perItem, most } = SPACING_MS;
      nextWriteAt = performance.now() + Math.min(most, Math.max(least, perItem * batch.length));
      try {
        const reply = await write(batch.map(({ item }) => item));
        for (const { resolve } of batch) resolve(reply);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    writing = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!writing) void writeAll();
    });
}

/** For answers that never change. Those who ask the same within a moment, as a crowd does, share one. */
export function shared<Question extends (string | number | undefined)[], Answer>(
  answer: (...question: Question) => Promise<Answer>,
): (...question: Question) => Promise<Answer> {
  const recent = new LRUCache<string, Promise<Answer>>({ max: 32, ttl: 1000 });
  return (...question) => {
    const key = question.join(' ');
    const known = recent.get(key);
    if (known) return known;
    const fresh = answer(...question);
    recent.set(key, fresh);
    fresh.catch(() => recent.delete(key));
    return fresh;
  };
}

/** The row for each of `keys`, if there is one. */
export function inOrderOf<Row>(keys: readonly string[], rows: Row[], keyOf: (row: Row) => string) {
  const byKey = new Map(rows.map((row) => [keyOf(row), row]));
  return keys.map((key) => byKey.get(key));
}

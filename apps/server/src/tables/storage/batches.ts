import { setImmediate, setTimeout } from 'node:timers/promises';

/** Keeps the embedded database from holding the event loop for long. */
const LARGEST_BATCH = 200;
/** A statement costs as much as two moves. On a busy site they are this far apart, and so fuller. */
const SPACING_MS = 4;

interface Waiting<Item, Reply> {
  item: Item;
  resolve: (reply: Reply) => void;
  reject: (error: unknown) => void;
}

/** Writes one batch at a time, of whatever arrived during the last. */
export class Batches<Item, Reply> {
  private readonly waiting: Waiting<Item, Reply>[] = [];
  private writing = false;
  private lastWriteAt = 0;

  constructor(private readonly write: (items: Item[]) => Promise<Reply>) {}

  /** Gives the reply to the whole batch. */
  add(item: Item): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (!this.writing) void this.writeAll();
    });
  }

  private async writeAll(): Promise<void> {
    this.writing = true;
    while (this.waiting.length > 0) {
      const early = this.lastWriteAt + SPACING_MS - performance.now();
      await (early >= 1 ? setTimeout(early) : setImmediate());
      this.lastWriteAt = performance.now();
      const batch = this.waiting.splice(0, LARGEST_BATCH);
      try {
        const reply = await this.write(batch.map(({ item }) => item));
        for (const { resolve } of batch) resolve(reply);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.writing = false;
  }
}

import { randomBytes, timingSafeEqual } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { WorkerPool } from '../platform/workers';
import type { Salted } from './password-key';

const MOST_THREADS = 4;
const PATIENCE_MS = 30_000;
const SALT_BYTES = 16;

/** Hashes passwords in threads that give way to moves, which those of Node's own pool would not. */
export class PasswordHasher {
  private readonly pool: WorkerPool<Salted>;

  constructor(file = new URL('password-worker.js', import.meta.url)) {
    this.pool = new WorkerPool(Math.min(MOST_THREADS, availableParallelism()), file);
  }

  async hash(password: string): Promise<string> {
    const salt = randomBytes(SALT_BYTES).toString('hex');
    return `${salt}:${await this.keyOf({ password, salt })}`;
  }

  async verify({ hash, password }: { hash: string; password: string }): Promise<boolean> {
    const [salt = '', stored = ''] = hash.split(':');
    const key = await this.keyOf({ password, salt });
    return key.length === stored.length && timingSafeEqual(Buffer.from(key), Buffer.from(stored));
  }

  close(): Promise<void> {
    return this.pool.close();
  }

  protected keyOf(salted: Salted): Promise<string> {
    return this.pool.run(salted, PATIENCE_MS) as Promise<string>;
  }
}

import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { LiveTables } from '../../load/live-tables';
import type { Load } from '../under-load';
import type { Visits } from './visits';

export type Order = Visits | 'finish' | 'tidy';

/** A process that visits the site. In the one that times the moves, its work would count as theirs. */
export class Visitors {
  static async start(url: string, tables: LiveTables): Promise<Visitors> {
    const visitors = new Visitors(url, tables);
    await visitors.isDone();
    return visitors;
  }

  private readonly child = fork('tools/scripts/tool.mjs', ['bench/busy-site/visitors-process']);
  private readonly ended = once(this.child, 'exit');

  private constructor(
    private readonly url: string,
    private readonly tables: LiveTables,
  ) {}

  load(kind: Visits['kind'], perSecond: number): Load {
    return async () => {
      await this.order({ kind, perSecond, url: this.url, tableIds: this.tables.ids });
      return { finish: () => this.order('finish'), tidy: () => this.order('tidy') };
    };
  }

  close(): void {
    this.child.kill();
  }

  private order(order: Order): Promise<void> {
    this.child.send(order);
    return this.isDone();
  }

  private async isDone(): Promise<void> {
    const failing = this.ended.then(() => Promise.reject(new Error('The visitors have failed')));
    await Promise.race([once(this.child, 'message'), failing]);
  }
}

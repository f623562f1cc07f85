import { at, type Seat, type Typed } from '@turnstone/engine';
import { once } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { playBout, type Bout, type Result } from './bout';
import { commandOf } from './contestants';
import { BotProgram, ProgramFault, type Question } from './program';

/** A program is taken to hang after this long, plus so many times its time for a decision. */
const PATIENCE = { ms: 10_000, thinks: 10 };

export interface Task {
  bout: Bout;
  /** Where a worker sends a program's seat and question, and hears its action. */
  port: MessagePort;
}

/** What a worker does. */
export function playTask({ bout, port }: Task): Promise<Result> {
  return playBout(bout, async (seat, question) => {
    port.postMessage([seat, question]);
    const [action] = (await once(port, 'message')) as [Typed];
    return action;
  });
}

/**
 * Plays one bout at a time in a pool. Its programs belong to the main thread, which can end them
 * whatever becomes of a worker. Each seat has its own, so that none learns another's secrets.
 */
export class Lane {
  private readonly programs = new Map<string, BotProgram>();

  constructor(private readonly pool: Piscina<Task, Result>) {}

  play(bout: Bout): Promise<Result> {
    const { port1, port2: port } = new MessageChannel();
    return new Promise<Result>((resolve, reject) => {
      port1.on('message', ([seat, question]: [Seat, Question]) => {
        this.ask(bout, seat, question).then((action) => port1.postMessage(action), reject);
      });
      this.pool.run({ bout, port }, { transferList: [port] }).then(resolve, reject);
    }).finally(() => port1.close());
  }

  async close(): Promise<void> {
    await Promise.all([...this.programs.values()].map((program) => program.end()));
  }

  private async ask({ bots, lineup, seed }: Bout, seat: Seat, question: Question): Promise<Typed> {
    const name = at(bots, at(lineup, seat));
    const key = `${seat} ${name}`;
    const program = this.programs.get(key) ?? new BotProgram(commandOf(name));
    this.programs.set(key, program);
    try {
      return await program.ask(question, PATIENCE.ms + PATIENCE.thinks * question.ms);
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      throw new ProgramFault(`"${name}", in seat ${seat} with seed ${seed}, ${error.message}`);
    }
  }
}

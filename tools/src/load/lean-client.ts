import { call, HEARTBEAT_MS, ProblemError } from '@turnstone/client';
import {
  withDelta,
  type Answer,
  type Pushes,
  type Reply,
  type Requests,
  type StepMessage,
  type Table,
} from '@turnstone/contracts';
import { nanoid } from 'nanoid';
import { loadPeer } from '../harness/workspace';
import type { Visit } from './turnstone';
import type { Client } from './client';

/** A socket of tools/peers/bare-socket.js. */
interface BareSocket {
  ask<Name extends keyof Requests>(name: Name, message: Requests[Name][0]): Answer<Name>;
  on<Name extends keyof Pushes>(name: Name, listener: Pushes[Name]): void;
  close(): void;
}

interface BareSockets {
  connect(url: string, options: { auth: object }): Promise<BareSocket>;
}

let bareSockets: Promise<BareSockets> | undefined;

/**
 * Sends what a `LiveTable` sends, but keeps no log, copies nothing and never retries, so that one
 * process can saturate a server. This is the only file of the load tools that knows the socket
 * protocol.
 */
export class LeanClient implements Client {
  static readonly arrive = async (visit: Visit): Promise<LeanClient> => {
    const { site, tableId } = visit;
    bareSockets ??= loadPeer('bare-socket.js') as Promise<BareSockets>;
    const socket = await (await bareSockets).connect(site.url, { auth: { token: site.token } });
    // At a table in play, steps may come before the reply, or right behind it.
    const early: StepMessage[] = [];
    let onStep: Pushes['table:step'] = (step) => void early.push(step);
    socket.on('table:step', (step) => onStep(step));
    const { table } = accepted(await socket.ask('table:watch', { tableId }));
    const client = new LeanClient(visit, socket, table);
    onStep = (step) => client.follow(step);
    early.filter(({ seq }) => seq > client.step()).forEach(onStep);
    return client;
  };

  /** Also asks for the chat and a player's inbox, as a table's page does. */
  static readonly openPage = async (visit: Visit): Promise<LeanClient> => {
    const { site, tableId } = visit;
    const client = await LeanClient.arrive(visit);
    await Promise.all([
      client.socket.ask('chat:watch', { tableId }).then(accepted),
      site.token && call(site, 'GET /api/me/inbox'),
    ]);
    return client;
  };

  private listener?: () => void;
  private heartbeat?: NodeJS.Timeout;

  private constructor(
    readonly visit: Visit,
    private readonly socket: BareSocket,
    private table: Table,
  ) {
    this.checkIn(visit.firstHeartbeatMs);
  }

  step(): number {
    return this.table.seq;
  }

  isToAct(): boolean {
    return this.table.decisionId !== null;
  }

  async move(): Promise<void> {
    const { id: tableId, decisionId } = this.table;
    if (decisionId === null) throw new Error('There is no decision to make');
    const action = this.visit.choose(this.table);
    const move = { tableId, commandId: nanoid(12), decisionId, action };
    accepted(await this.socket.ask('table:move', move));
  }

  async resign(): Promise<void> {
    const command = { tableId: this.table.id, commandId: nanoid(12), type: 'resign' } as const;
    accepted(await this.socket.ask('table:command', command));
  }

  onChange(listener: () => void): void {
    this.listener = listener;
  }

  close(): void {
    clearTimeout(this.heartbeat);
    this.socket.close();
  }

  private follow({ seq, delta }: StepMessage): void {
    if (seq !== this.table.seq + 1) throw new Error(`Step ${seq} came after ${this.table.seq}`);
    // A spectator picks no moves, and so has no use for the view.
    if (this.table.viewer !== 'spectator') this.table = withDelta(this.table, delta);
    this.checkIn(HEARTBEAT_MS);
    this.table.seq = seq;
    this.listener?.();
  }

  private checkIn(delayMs: number): void {
    clearTimeout(this.heartbeat);
    this.heartbeat = setTimeout(() => {
      void this.socket.ask('table:seq', { tableId: this.table.id }).then((reply) => {
        // An overloaded node is something to measure. Any other refusal is a fault, and ends the run.
        if (!('problem' in reply && reply.problem.code === 'unavailable')) accepted(reply);
      });
      this.checkIn(HEARTBEAT_MS);
    }, delayMs);
  }
}

function accepted<Value>(reply: Reply<Value>): Value {
  if ('problem' in reply) throw new ProblemError(reply.problem);
  return reply.ok;
}

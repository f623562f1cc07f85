import { call, Connection, LiveChat, LiveLobby, LiveTable, type Call } from '@turnstone/client';
import {
  routes,
  type CommandOptions,
  type CommandType,
  type Move,
  type RequestBody,
  type RouteName,
  type SignedIn,
  type Viewer,
} from '@turnstone/contracts';
import { randomUUID } from 'node:crypto';

/** Where people go. It closes whatever they left open. */
export interface Venue {
  readonly url: string;
  readonly leftOpen: Set<{ close(): void }>;
}

export const PASSWORD = 'correct horse';

/** Someone at the site: signed in, or a mere visitor. */
export class Person {
  constructor(
    private readonly venue: Venue,
    private readonly session?: SignedIn,
  ) {}

  static async guest(venue: Venue, name = 'Guest'): Promise<Person> {
    return new Person(venue, await call(venue, 'POST /api/guests', { body: { name } }));
  }

  static async member(venue: Venue, name: string): Promise<Person> {
    const body = { name, password: PASSWORD };
    return new Person(venue, await call(venue, 'POST /api/accounts', { body }));
  }

  get name() {
    return this.session?.user.name;
  }

  get id() {
    return this.session?.user.id;
  }

  get token() {
    return this.session?.token;
  }

  /** The same person at another address, such as a proxy's or another node's. */
  via(url: string): Person {
    return new Person({ url, leftOpen: this.venue.leftOpen }, this.session);
  }

  /** It holds the reply to the route's schema: every field that is declared, and no other. */
  async call<Name extends RouteName>(route: Name, request?: Call<Name>) {
    const reply = await call({ url: this.venue.url, token: this.token }, route, request);
    expect(reply).toEqual(routes[route].reply?.parse(reply));
    return reply;
  }

  /** Calls a route of one table. */
  at<Name extends RouteName>(id: string, route: Name, body?: RequestBody<Name>) {
    return this.call(route, { params: { id }, body });
  }

  async create(body: RequestBody<'POST /api/tables'>): Promise<string> {
    return (await this.call('POST /api/tables', { body })).id;
  }

  join(id: string) {
    return this.at(id, 'POST /api/tables/:id/join');
  }

  look(id: string, seat?: Viewer) {
    const params = { id, ...(seat !== undefined && { seat }) };
    return this.call('GET /api/tables/:id', { params });
  }

  /** The request that would play `action`, or else the first on offer. */
  async nextMove(id: string, action?: Move['action'], seat?: number): Promise<Move> {
    const { decision } = await this.look(id, seat);
    if (!decision) throw new Error('This person is not to act');
    return {
      commandId: randomUUID(),
      decisionId: decision.id,
      action: action ?? decision.actions[0],
    };
  }

  send(id: string, move: Move) {
    return this.at(id, 'POST /api/tables/:id/moves', move);
  }

  async move(id: string, action?: Move['action'], seat?: number) {
    return this.send(id, await this.nextMove(id, action, seat));
  }

  command(id: string, type: CommandType, options: CommandOptions = {}) {
    return this.at(id, `POST /api/tables/:id/${type}`, options);
  }

  /** Opens a socket, as a new tab does. */
  async connect(): Promise<Connection> {
    const connection = this.dial();
    await connection.until(({ status }) => status === 'online');
    return connection;
  }

  /** Like `connect`, but doesn't wait to be let in. */
  dial(): Connection {
    return this.keep(new Connection({ url: this.venue.url, token: this.token }));
  }

  /** Opens a table, in a new tab unless a `connection` is given. */
  async watch(id: string, options: { seat?: Viewer | 'onlooker'; connection?: Connection } = {}) {
    const connection = options.connection ?? (await this.connect());
    const live = this.keep(new LiveTable(connection, id, options.seat));
    // On a busy machine the first answer may come too late, and the table then asks again.
    await live.until(
      ({ table, problem }) => table ?? (problem && !/^un(available|reachable)$/.test(problem.code)),
    );
    return live;
  }

  async lobby(connection?: Connection): Promise<LiveLobby> {
    const lobby = this.keep(new LiveLobby(connection ?? (await this.connect()), this.id));
    await lobby.until(({ status }) => status === 'live');
    return lobby;
  }

  /** The chat of a table, or of the lobby. */
  async chat(tableId?: string): Promise<LiveChat> {
    const chat = this.keep(new LiveChat(await this.connect(), { tableId }));
    await chat.until(({ loaded }) => loaded);
    return chat;
  }

  say(text: string, tableId?: string) {
    return this.call('POST /api/chat', { body: { tableId, text } });
  }

  private keep<Thing extends { close(): void }>(thing: Thing): Thing {
    this.venue.leftOpen.add(thing);
    return thing;
  }
}

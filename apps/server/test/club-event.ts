import type { Person } from './person';

/** An event, as its organiser and players use it. */
export class EventAt {
  private constructor(
    readonly id: string,
    readonly organiser: Person,
    readonly people: Person[],
  ) {}

  /** `people` join in order, and so are seeded in it. */
  static async create(organiser: Person, body: object, people: Person[] = []) {
    const { id } = await organiser.call('POST /api/events', {
      body: { name: 'Club night', game: 'tally', format: 'swiss', tableSize: 2, ...body },
    });
    const event = new EventAt(id, organiser, []);
    for (const person of people) await event.join(person);
    return event;
  }

  /** `line` is a route without "/api/events/:event", as in "POST /join". */
  call(line: string, body?: object, { by = this.organiser, ...params } = {}) {
    const [method, rest = ''] = line.split(' ');
    return by.call(`${method} /api/events/:event${rest}`, {
      params: { event: this.id, ...params },
      body,
    });
  }

  look() {
    return this.call('GET');
  }

  join(person: Person, body?: object) {
    if (!this.people.includes(person)) this.people.push(person);
    return this.call('POST /join', body, { by: person });
  }

  leave(person: Person) {
    return this.call('POST /leave', undefined, { by: person });
  }

  /** The tables of the latest round, each with its people in seat order. */
  async tables() {
    const { rounds } = await this.look();
    return rounds.at(-1).tables.map((table) => ({
      ...table,
      people: table.players.map((id) => this.people.find((person) => person.id === id)),
    }));
  }

  async start() {
    await this.call('POST /rounds');
    return this.tables();
  }

  /** Ends the running games by resignations, from the last seat down, so that the first wins. */
  async resignAll() {
    for (const { id, people, result } of await this.tables()) {
      if (result) continue;
      for (const person of people.slice(1).reverse()) await person.command(id, 'resign');
    }
  }

  async pointsOf(...people: Person[]) {
    const { standings } = await this.look();
    return people.map(({ id }) => standings.find(({ playerId }) => playerId === id).points);
  }
}

import { catalog } from '@turnstone/catalog';
import { call, ProblemError, type Site } from '@turnstone/client';
import { limits, type ClubEvent } from '@turnstone/contracts';
import { at, range, type Random } from '@turnstone/engine';
import { setTimeout as sleep } from 'node:timers/promises';
import { persist, type Session } from './player';

/** More tables than one commit opens, and a bye. */
const PLAYERS = 11;
const LONGEST_GAME_MS = 250;

/** Runs Swiss events, round after round. Their games are resigned at once, so that faults hit rounds. */
export class ClubNight {
  /** Called as the request for a round is sent. It is given whether that has been answered. */
  onRoundAsked?: (isAnswered: () => boolean) => void;
  private readonly players = new Map<string, Site>();

  constructor(
    private readonly session: Session,
    private readonly random: Random,
  ) {}

  async run(isLastRound: () => boolean): Promise<void> {
    const organiser = await this.arrive();
    const game = catalog.find(({ players }) => players.min === 2)?.id ?? '';
    const rounds = limits.event.rounds.max;
    const body = { name: 'Crash test', game, format: 'swiss', tableSize: 2, rounds } as const;
    while (!isLastRound()) {
      const { id } = await this.persist(() =>
        call(organiser, 'POST /api/events', { body: { ...body, clock: { kind: 'none' } } }),
      );
      const params = { event: id };
      for (const player of this.players.values())
        await this.persist(() =>
          call(player, 'POST /api/events/:event/join', { params, body: {} }),
        );
      let round = 0;
      do await this.play(await this.start(organiser, id, ++round));
      while (round < rounds && !isLastRound());
      await this.persist(() => call(organiser, 'POST /api/events/:event/finish', { params }));
    }
  }

  /** Gives the organiser. A name that a lost reply has taken is not asked for again. */
  private async arrive(): Promise<Site> {
    const { url } = this.session;
    for (const index of range(PLAYERS)) {
      const body = { name: `Entrant ${index}` };
      const { token, user } = await this.persist(() => call({ url }, 'POST /api/guests', { body }));
      this.players.set(user.id, { url, token });
    }
    let tries = 0;
    const { token } = await this.persist(() => {
      const body = { name: `Organiser ${tries++}`, password: 'crash tester' };
      return call({ url }, 'POST /api/accounts', { body });
    });
    return { url, token };
  }

  /** After a kill the round may be stored, and show only once the server has opened its last tables. */
  private start(organiser: Site, event: string, round: number): Promise<ClubEvent> {
    return this.persist(async () => {
      let isAnswered = false;
      this.onRoundAsked?.(() => isAnswered);
      const shown = await call(organiser, 'POST /api/events/:event/rounds', {
        params: { event },
        body: { round },
      });
      isAnswered = true;
      if (shown.rounds.length < round) throw new Error('The round does not show yet');
      return shown;
    });
  }

  private async play({ id: eventId, rounds }: ClubEvent): Promise<void> {
    const { tables, byes } = at(rounds, rounds.length - 1);
    const winners = await Promise.all(
      tables.map(async ({ id, players }) => {
        const loser = this.random.below(2);
        const site = this.players.get(at(players, loser)) ?? this.session;
        await sleep(this.random.below(LONGEST_GAME_MS));
        await this.persist(() =>
          call(site, 'POST /api/tables/:id/resign', { params: { id }, body: {} }).catch(unlessOver),
        );
        return at(players, 1 - loser);
      }),
    );
    const tableIds = tables.map(({ id }) => id);
    this.session.ledger.rounds.push({ eventId, tableIds, scorers: [...winners, ...byes] });
  }

  private persist<Reply>(request: () => Promise<Reply>): Promise<Reply> {
    return persist(this.session, request);
  }
}

/** A resignation whose reply was lost has ended the game. */
function unlessOver(error: unknown): void {
  if (!(error instanceof ProblemError) || error.problem.code !== 'game-over') throw error;
}

import { Injectable } from '@nestjs/common';
import {
  conflict,
  invalid,
  noSuchTable,
  unavailable,
  type Correction,
  type User,
} from '@turnstone/contracts';
import { stop } from '@turnstone/table';
import { fewestPlayers, hasEnoughPlayers } from '@turnstone/tournament';
import { Clock } from '../../platform/clock';
import { ignoring } from '../../platform/errors';
import { Referee } from '../../tables';
import { EventStore } from './event-store';
import { Quorum } from './quorum';
import {
  isOrganiser,
  mustBeBetweenRounds,
  mustBeOrganiser,
  mustNotBeOver,
  notTheOrganiser,
} from './refusals';
import { RoundStarter } from './round-starter';
import { entrantOf, isActive, runningAt, tournamentOf, type StoredEvent } from './stored-event';
import { anyoneMayStartAt } from './timetable';

/** How often a round is paired, if people keep joining or leaving meanwhile. */
const MOST_TRIES = 5;

/** What an organiser does about rounds and their results. */
@Injectable()
export class RoundsService {
  constructor(
    private readonly store: EventStore,
    private readonly starter: RoundStarter,
    private readonly referee: Referee,
    private readonly quorum: Quorum,
    private readonly clock: Clock,
  ) {}

  async start(id: string, user: User, meant?: number): Promise<void> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const event = await this.store.read(id);
      const organises = isOrganiser(event, user);
      if (meant !== undefined && meant <= event.rounds.length) return;
      if (!organises) await this.mustSpeakForThePlayers(event, user);
      mustBeReady(event, meant);
      if (await this.starter.start(event)) return;
    }
    throw unavailable('people keep joining and leaving');
  }

  async end(id: string, user: User, meant?: number): Promise<void> {
    const event = await this.store.read(id);
    mustBeOrganiser(event, user);
    const latest = event.rounds.length;
    if (latest === 0 || (meant ?? latest) > latest) throw wrongRound('that round has not started');
    if ((meant ?? latest) === latest) await this.stopGames(event);
  }

  async stopGames(event: StoredEvent): Promise<void> {
    const running = runningAt(event);
    if (running.some(({ opened }) => !opened)) await this.starter.openTables(event.id);
    for (const { tableId } of running) await this.stopGame(tableId);
  }

  /** It is stored before a running game is stopped, so that no round is paired without it. */
  async correct(id: string, user: User, tableId: string, wanted: Correction): Promise<void> {
    await this.store.change(id, async (event, queries) => {
      mustBeOrganiser(event, user);
      const pairings = event.rounds.flatMap((round) => round.pairings);
      const pairing = pairings.find((candidate) => candidate.tableId === tableId);
      if (!pairing?.opened) throw noSuchTable();
      if (event.rules.format === 'knockout' && pairing.roundNumber < event.rounds.length) {
        throw wrongRound('a later round of the knockout has been paired from that result');
      }
      const seats = pairing.seating.seats.length;
      if (wanted.places.length !== seats) {
        throw invalid('invalid-places', `that table needs ${seats} places`, { seats });
      }
      const correction = { ...wanted, at: new Date(this.clock.now()).toISOString() };
      await queries.pairing.updateMany({ where: { tableId }, data: { correction } });
    });
    await this.stopGame(tableId);
  }

  private async stopGame(tableId: string): Promise<void> {
    await this.referee.submit(tableId, stop).catch(ignoring('game-over'));
  }

  private async mustSpeakForThePlayers(event: StoredEvent, user: User): Promise<void> {
    const entrant = entrantOf(event, user.id);
    const from = anyoneMayStartAt(event) ?? Infinity;
    if (!entrant || !isActive(entrant) || this.clock.now() < from) throw notTheOrganiser();
    if (await this.quorum.isMet(event, user.id)) return;
    throw conflict('players-away', 'without the organiser, half the players must be on the site');
  }
}

const wrongRound = (why: string) => conflict('wrong-round', why);

function mustBeReady(event: StoredEvent, meant: number | undefined): void {
  mustNotBeOver(event);
  mustBeBetweenRounds(event);
  const next = event.rounds.length + 1;
  if ((meant ?? next) !== next) throw wrongRound(`the next round is round ${next}`);
  if (hasEnoughPlayers(tournamentOf(event))) return;
  const min = fewestPlayers(event.rules);
  throw conflict('too-few-players', `a round needs at least ${min} players`, { min });
}

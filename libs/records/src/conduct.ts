import {
  isAloneWithBots,
  type Deed,
  type GameRecord,
  type Overdue,
  type Result,
} from '@turnstone/contracts';
import { at, range } from '@turnstone/engine';
import { claimedResult, resignedResult, type Lineup } from './results';

/** The results with which a step may end the game, and whether it has to. */
export interface Ending {
  results: Result[];
  certain: boolean;
}

export const endsWith = (...results: Result[]): Ending => ({ results, certain: true });
export const GOES_ON: Ending = { results: [], certain: false };

/**
 * Whether a seat has offered to end the game. One offer speaks for all seats on a device, and a
 * file does not say which those are.
 */
type Offer = 'no' | 'perhaps' | 'yes';

/**
 * Follows what happens at a table apart from the game's rules, as far as a file shows it. It must
 * allow all that the server's rulings do, or ever did.
 */
export class Conduct {
  /** Seats in the order that they resigned. */
  readonly resignations: number[] = [];
  private readonly moved = new Set<number>();
  private readonly standIns = new Set<number>();
  private offers: Offer[];
  private paused = false;
  /** The positions that one seat can go back to, latest last. As JSON, which takes least memory. */
  private undo?: { seat: number; positions: string[] };

  constructor(
    private readonly record: Pick<GameRecord, 'seats' | 'clock'> & Pick<Lineup, 'sides'>,
  ) {
    this.offers = this.noOffers();
  }

  /** The position that an undo would bring back. */
  undoTarget(): object | undefined {
    const json = this.undo?.positions.at(-1);
    return json === undefined ? undefined : (JSON.parse(json) as object);
  }

  /** Whether a running table could take this step. `toAct` is absent if the rules can't tell. */
  allows(deed: Deed, toAct: number[] | undefined): boolean {
    const { seats, sides } = this.record;
    if ('seat' in deed && deed.seat >= seats.length) return false;
    const isAwaited = (seat: number) => !this.paused && (toAct?.includes(seat) ?? true);

    switch (deed.type) {
      case 'start':
        return false;
      case 'move':
        if (this.paused) return false;
        return deed.byStandIn
          ? this.standIns.has(deed.seat) || this.resignations.includes(deed.seat)
          : !this.resignations.includes(deed.seat);
      case 'undo':
        return this.undo?.seat === deed.seat && this.undo.positions.length > 0;
      case 'resign':
      case 'offer-end':
        return this.isPerson(deed.seat);
      case 'decline-end':
        return this.isPerson(deed.seat) && this.offers.some((offer) => offer !== 'no');
      case 'abort':
        return this.isPerson(deed.seat) && this.moved.size < seats.length;
      case 'hint':
        return this.isPerson(deed.seat) && isAwaited(deed.seat);
      case 'stand-in':
        return this.isPlaying(deed.seat) && isAwaited(deed.seat);
      case 'claim-win':
        return sides.length === 2 && this.isPlaying(deed.seat) && isAwaited(deed.seat);
      case 'take-back':
        return this.standIns.has(deed.seat);
      case 'pause':
        return !this.paused;
      case 'resume':
        return this.isPerson(deed.seat) && this.paused;
      case 'admin-resume':
      case 'admin-abort':
        return this.paused;
      case 'abandon':
      case 'stop':
        return true;
    }
  }

  /** Takes note of a step. `before` is given for a move that neither drew nor revealed anything. */
  note(deed: Deed, before?: object): void {
    switch (deed.type) {
      case 'move':
        this.moved.add(deed.seat);
        if (deed.byStandIn || !this.isPerson(deed.seat)) {
          if (deed.byStandIn || !before || !isAloneWithBots(this.record)) this.undo = undefined;
          return;
        }
        this.notePersonsMove(deed.seat, before);
        if (!deed.byOrder) this.notePlayingOn(deed.seat);
        return;
      case 'undo':
        this.undo?.positions.pop();
        return;
      case 'offer-end':
        this.noteOffer(deed.seat);
        return;
      case 'decline-end':
        this.offers = this.noOffers();
        return;
      case 'hint':
        return;
      case 'resign':
        this.resignations.push(deed.seat);
        this.standIns.delete(deed.seat);
        break;
      case 'stand-in':
        this.standIns.add(deed.seat);
        break;
      case 'take-back':
        this.standIns.delete(deed.seat);
        break;
      default:
        this.paused = deed.type === 'pause';
    }
    this.undo = undefined;
  }

  /** How the step that was noted last ends the game, whatever the rules say. */
  endingBy(deed: Deed): Ending {
    const { record, resignations } = this;
    switch (deed.type) {
      case 'resign': {
        const result = resignedResult(record, resignations);
        return result ? endsWith(result) : GOES_ON;
      }
      case 'claim-win': {
        const claims = this.groundsToClaim().map((why) => ({ seat: deed.seat, why }));
        return endsWith(...claims.map((claim) => claimedResult(record, resignations, claim)));
      }
      case 'offer-end':
        return this.agreement();
      case 'abort':
      case 'admin-abort':
        return endsWith({ kind: 'aborted' });
      case 'abandon':
        return endsWith({ kind: 'abandoned' });
      case 'stop':
        return endsWith({ kind: 'stopped' });
      default:
        return GOES_ON;
    }
  }

  private notePersonsMove(seat: number, before: object | undefined): void {
    this.standIns.delete(seat);
    if (this.undo?.seat !== seat) this.undo = { seat, positions: [] };
    if (before) this.undo.positions.push(JSON.stringify(before));
    else this.undo = undefined;
  }

  /** Moving by hand turns the others' offers down, unless the mover has made one too. */
  private notePlayingOn(seat: number): void {
    const own = at(this.offers, seat);
    if (own === 'no') this.offers = this.noOffers();
    if (own === 'perhaps') this.offers = this.offers.map((offer) => (offer === 'no' ? offer : own));
  }

  private noteOffer(seat: number): void {
    // A player's seed is on one of their seats only, so two seats with seeds are two players'.
    const hasSeed = (one: number) => {
      const holder = at(this.record.seats, one);
      return holder.kind !== 'bot' && holder.seed !== undefined;
    };
    this.offers = this.offers.map((offer, other) => {
      if (other === seat) return 'yes';
      return offer === 'no' && !(hasSeed(seat) && hasSeed(other)) ? 'perhaps' : offer;
    });
  }

  /** A stand-in goes along only in an unrated game, and a file does not say whether it was one. */
  private agreement(): Ending {
    const people = range(this.offers.length).filter((seat) => this.isPerson(seat));
    if (people.some((seat) => this.offers[seat] === 'no' && this.isPlaying(seat))) return GOES_ON;
    const certain = people.every((seat) => this.offers[seat] === 'yes');
    return { results: [{ kind: 'agreed' }], certain };
  }

  /** A bot claims only on time, and nobody is absent from a game by correspondence. */
  private groundsToClaim(): Overdue[] {
    const { clock, seats } = this.record;
    const grounds: Overdue[] = clock.kind === 'none' ? [] : ['time'];
    const amongPeople = !isAloneWithBots({ seats });
    return amongPeople && clock.kind !== 'correspondence' ? [...grounds, 'absence'] : grounds;
  }

  /** Whether a person, who has not resigned, holds the seat. */
  private isPerson(seat: number): boolean {
    return at(this.record.seats, seat).kind !== 'bot' && !this.resignations.includes(seat);
  }

  private isPlaying(seat: number): boolean {
    return this.isPerson(seat) && !this.standIns.has(seat);
  }

  private noOffers(): Offer[] {
    return this.record.seats.map(() => 'no');
  }
}

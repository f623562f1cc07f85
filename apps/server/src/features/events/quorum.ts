import { Injectable } from '@nestjs/common';
import { standingsOf } from '@turnstone/tournament';
import { EventsGateway } from './events.gateway';
import { isActive, tournamentOf, type StoredEvent } from './stored-event';

/** Some rounds wait for half their players, whose live clocks would otherwise run out unseen. */
@Injectable()
export class Quorum {
  constructor(private readonly pages: EventsGateway) {}

  /** `askerId` is here, with or without a page. */
  async isMet(event: StoredEvent, askerId?: string): Promise<boolean> {
    if (event.clock.kind === 'correspondence') return true;
    const stillIn = standingsOf(tournamentOf(event)).filter(({ knockedOut }) => !knockedOut);
    const numbers = new Set(stillIn.map(({ entrant }) => entrant));
    const playerIds = event.entrants
      .filter((entrant) => isActive(entrant) && numbers.has(entrant.number))
      .flatMap(({ playerId }) => playerId ?? []);
    const connected = await this.pages.connectedAmong(playerIds);
    const here = playerIds.filter((id) => id === askerId || connected.includes(id));
    return here.length * 2 >= playerIds.length;
  }
}

import { WebSocketGateway, WebSocketServer, type OnGatewayInit } from '@nestjs/websockets';
import { invitedTo, playersAt } from '@turnstone/contracts';
import { playerRoom } from '../../accounts';
import { logFailure } from '../../platform/errors';
import { anyoneIn, occupiedAmong, type SiteServer } from '../../platform/sockets';
import { TableHooks, type SeatingEvent } from '../../tables';
import { changesOfStep } from './inbox-changes';
import { InboxWriter } from './inbox-writer';

/** Tells open pages that an inbox has changed, and knows who has none open. */
@WebSocketGateway()
export class NotificationsGateway implements OnGatewayInit {
  @WebSocketServer() private readonly server!: SiteServer;

  constructor(
    private readonly hooks: TableHooks,
    private readonly inboxes: InboxWriter,
  ) {}

  afterInit(): void {
    this.hooks.steps.subscribe((step) => this.tell([...changesOfStep(step).keys()]));
    this.hooks.revised.subscribe(
      (event) =>
        void this.inboxes.noteTurnsAfter(event).then((told) => this.tell(told), logFailure),
    );
    this.hooks.seating.subscribe((seating) => this.tell(concerned(seating)));
    this.hooks.playerChanged.subscribe((table) => this.tell(concerned({ id: table.id, table })));
  }

  tell(playerIds: string[]): void {
    anyoneIn(this.server, playerIds.map(playerRoom))?.emit('inbox:changed');
  }

  async isAway(playerId: string): Promise<boolean> {
    return (await occupiedAmong(this.server, [playerRoom(playerId)])).size === 0;
  }
}

function concerned({ before, table }: SeatingEvent): string[] {
  const moments = [before ?? [], table ?? []].flat();
  const invited = moments.flatMap(invitedTo);
  const left =
    before && table ? playersAt(before).filter((id) => !playersAt(table).includes(id)) : [];
  const mayNotify = invited.length > 0 || table?.clock.kind === 'correspondence';
  const people = mayNotify
    ? moments.flatMap((moment) => playersAt(moment).concat(moment.hostId ?? []))
    : [];
  return [...invited, ...left, ...people];
}

import { WebSocketGateway, WebSocketServer, type OnGatewayInit } from '@nestjs/websockets';
import { playersAt, invitedTo } from '@turnstone/contracts';
import { anyoneIn, playerRoom, type SiteServer } from '../edge/sockets';
import { TableNews, type SeatingNews } from '../tables/table-news';
import { newsOfStep } from './inbox-writer';

/** Tells open pages that an inbox has changed, and knows who has none open. */
@WebSocketGateway()
export class NotificationsGateway implements OnGatewayInit {
  @WebSocketServer() private readonly server!: SiteServer;

  constructor(private readonly news: TableNews) {}

  afterInit(): void {
    this.news.steps.subscribe((step) => this.tell([...newsOfStep(step).keys()]));
    this.news.seating.subscribe((seating) => this.tell(concerned(seating)));
  }

  tell(playerIds: string[]): void {
    anyoneIn(this.server, playerIds.map(playerRoom))?.emit('inbox:changed');
  }

  async isAway(playerId: string): Promise<boolean> {
    return (await this.server.in(playerRoom(playerId)).fetchSockets()).length === 0;
  }
}

function concerned({ before, table }: SeatingNews): string[] {
  const moments = [before ?? [], table ?? []].flat();
  const invited = moments.flatMap(invitedTo);
  const left =
    before && table ? playersAt(before).filter((id) => !playersAt(table).includes(id)) : [];
  const hasNews = invited.length > 0 || table?.clock.kind === 'correspondence';
  const people = hasNews
    ? moments.flatMap((moment) => playersAt(moment).concat(moment.hostId ?? []))
    : [];
  return [...invited, ...left, ...people];
}

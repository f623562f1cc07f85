import { WebSocketGateway, WebSocketServer, type OnGatewayInit } from '@nestjs/websockets';
import { playersAt, invitedTo, type TableSummary } from '@turnstone/contracts';
import { anyoneIn, playerRoom, type SiteServer } from '../edge/sockets';
import { TableNews } from '../tables/table-news';
import { newsOfStep } from './inbox-writer';

/** Tells open pages that an inbox has changed, and knows who has none open. */
@WebSocketGateway()
export class NotificationsGateway implements OnGatewayInit {
  @WebSocketServer() private readonly server!: SiteServer;

  constructor(private readonly news: TableNews) {}

  afterInit(): void {
    this.news.steps.subscribe((step) => this.tell([...newsOfStep(step).keys()]));
    this.news.seating.subscribe(({ before, table }) =>
      this.tell([before, table].flatMap(concerned)),
    );
  }

  tell(playerIds: string[]): void {
    anyoneIn(this.server, playerIds.map(playerRoom))?.emit('inbox:changed');
  }

  async isAway(playerId: string): Promise<boolean> {
    return (await this.server.in(playerRoom(playerId)).fetchSockets()).length === 0;
  }
}

function concerned(table: TableSummary | undefined): string[] {
  if (!table) return [];
  const invited = invitedTo(table);
  const hasNews = invited.length > 0 || table.clock.kind === 'correspondence';
  return hasNews ? [...invited, ...playersAt(table)] : [];
}

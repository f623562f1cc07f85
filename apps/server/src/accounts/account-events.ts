import { Injectable } from '@nestjs/common';
import type { SessionEnding } from '@turnstone/contracts';
import { Subject } from 'rxjs';

/** Tells other features what became of players, so that accounts need to know none of them. */
@Injectable()
export class AccountEvents {
  /** `id` is that of a session, or of a bot's token. */
  readonly sessionEnded = new Subject<{ id: string; reason: SessionEnding }>();
  /** The id of someone who can't come back: a guest who signed out, or a banned player. */
  readonly left = new Subject<string>();
  readonly renamed = new Subject<string>();
  readonly deleted = new Subject<string>();
}

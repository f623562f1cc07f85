import { Injectable } from '@nestjs/common';
import { Subject } from 'rxjs';

/** Tells other features what became of players, so that accounts need to know none of them. */
@Injectable()
export class AccountNews {
  /** The id of a session, or of a bot's token. */
  readonly sessionEnded = new Subject<string>();
  /** The id of someone who can't come back: a guest who signed out, or a banned player. */
  readonly left = new Subject<string>();
  readonly renamed = new Subject<string>();
}

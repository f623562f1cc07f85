import { Injectable } from '@nestjs/common';
import { Subject } from 'rxjs';
import type { Caller } from './caller';

/** Tells other features what became of players, so that accounts need to know none of them. */
@Injectable()
export class AccountNews {
  readonly sessionEnded = new Subject<Caller>();
  /** The id of a guest who signed out, and so can never come back. */
  readonly guestLeft = new Subject<string>();
  readonly renamed = new Subject<string>();
}

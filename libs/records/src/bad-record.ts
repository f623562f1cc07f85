import { limits } from '@turnstone/contracts';

export const recordFaults = {
  'too-large': `the file is larger than ${limits.recordBytes / 1e6} MB`,
  excessive: 'the file holds more than any game does',
  'not-json': 'the file is not JSON, or is cut short',
  foreign: 'the file is not a game exported from Turnstone',
  newer: 'a newer Turnstone exported this game',
  'unknown-game': 'this site does not have that game',
  malformed: 'the file does not have the shape of an exported game',
  'no-time-zone': 'a time in the file has no zone, such as Z or +02:00 at its end',
  damaged: 'a position in the file is impossible',
};

/** Why a file can't be opened. `detail` says where. */
export class BadRecord extends Error {
  constructor(
    readonly fault: keyof typeof recordFaults,
    readonly detail = '',
  ) {
    super([recordFaults[fault], detail].filter(Boolean).join(': '));
  }
}

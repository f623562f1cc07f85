import type { Seat, Typed } from './game';

/** A finished game, as a file in one of the game's own formats needs it. */
export interface Transcript<State = object, Event = Typed> {
  /** In seat order, as people typed them: a format must make them safe. */
  names: readonly string[];
  /** The day that it began, in UTC, such as 2027-01-31. */
  date: string;
  /** The position that it was played on from. Null if it began with a set-up. */
  start: State | null;
  /** All that happened, secrets included, but for moves that were taken back. */
  events: readonly Event[];
  end: State;
  /** Set if it was lost at the table, and not by its rules. */
  forfeit: { by: 'resignation' | 'time' | 'absence'; losers: readonly Seat[] } | null;
  /** The people for whom a bot made a move. */
  standIns: readonly Seat[];
}

/** A text format that other programs read. */
export interface FileFormat<State = object, Event = Typed> {
  /** In lower case. It is the `format` of the export's address, and the end of the file's name. */
  readonly extension: string;
  write(transcript: Transcript<State, Event>): string;
}

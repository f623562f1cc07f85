/** A match in the text format that Jellyfish began, and that backgammon programs all read. */
import type { Seat, Transcript } from '@turnstone/engine';
import { across, BAR, countAt, ofSeat, opponentOf, startingBoard } from './checkers';
import type { Event } from './events';
import { awayOf, isOver, type Score, type State, type Turn } from './state';

/** What one player did, in their column. */
interface Entry {
  seat: Seat;
  text: string;
}

interface Sheet {
  score: Score;
  /** The position that the game was played on from. */
  setUp?: State;
  /** Written only if nothing else is, since GNU Backgammon scores no game that has not begun. */
  opening?: Entry;
  entries: Entry[];
  ending?: Entry;
}

const COLUMN = 27;
const NAME_BYTES = 28;

export function writeMat(match: Transcript<State, Event>): string {
  const names = namesOf(match.names);
  const { length } = match.end.options;
  const left = leftSeatOf(match.start);
  const players = [left, opponentOf(left)].map(
    (seat, column) => `[Player ${column + 1} "${ofSeat(names, seat)}"]`,
  );
  const lines = [...[...players, ...commentsOf(match, names)].map((comment) => `; ${comment}`), ''];
  lines.push(` ${length} point match`);
  for (const [index, sheet] of sheetsOf(match).entries()) {
    const { score, setUp } = sheet;
    const heading = (seat: Seat) => `${ofSeat(names, seat)} : ${ofSeat(score, seat)}`;
    lines.push(
      '',
      ` Game ${index + 1}`,
      ` ${heading(left).padEnd(COLUMN + 3)}  ${heading(opponentOf(left))}`,
    );
    lines.push(...(setUp ? [setUpLine(setUp, left)] : []), ...rowsOf(sheet, left));
  }
  return `${lines.join('\n')}\n`;
}

/** In a Crawford game that starts from a position, GNU Backgammon has the right column move first. */
const leftSeatOf = (start: State | null): Seat => (start?.crawford ? opponentOf(start.turn) : 0);

/**
 * The format has no way to quote, and readers search its lines for colons, commas, brackets and
 * "Game ". They also cut long names off, even in the middle of a letter.
 */
function plainName(name: string): string {
  const words = name.normalize('NFC').match(/[\p{L}\p{M}\p{N}_.'-]+/gu) ?? [];
  let plain = '';
  for (const letter of words.join(' ').replace(/(game) /gi, '$1_')) {
    if (utf8Length(plain + letter) > NAME_BYTES) break;
    plain += letter;
  }
  return plain.trim().replace(/game$/i, '$&_');
}

const utf8Length = (text: string): number => encodeURIComponent(text).replace(/%../g, '.').length;

function namesOf(given: readonly string[]): readonly [string, string] {
  const [left = '', right = ''] = given.map(
    (name, seat) => plainName(name) || `Player ${seat + 1}`,
  );
  return left.toLowerCase() === right.toLowerCase() ? [`${left}_1`, `${right}_2`] : [left, right];
}

const FORFEITS = {
  resignation: 'resigned the match',
  time: 'lost the match on time',
  absence: 'lost the match by absence',
};

function commentsOf(match: Transcript<State, Event>, names: readonly [string, string]): string[] {
  const { start, end, date, forfeit, standIns } = match;
  const comments = [
    `[EventDate "${date.replaceAll('-', '.')}"]`,
    '[Variation "Backgammon"]',
    '[Crawford "On"]',
  ];
  if (!end.options.cube) comments.push('[CubeLimit "1"]');
  if (start) comments.push('Played on from a position. The moves before it are not recorded.');
  for (const seat of standIns)
    comments.push(`A bot made some of the moves of ${ofSeat(names, seat)}.`);
  if (forfeit) {
    comments.push(`${ofSeat(names, forfeit.losers[0] ?? 0)} ${FORFEITS[forfeit.by]}.`);
  } else if (!isOver(end)) {
    comments.push('The match was not played to its end.');
  }
  return comments;
}

function sheetsOf({ start, events, end, forfeit }: Transcript<State, Event>): Sheet[] {
  const sheets = start ? sheetsUpTo(start) : [];
  for (const event of events) {
    if (event.type === 'game-started') sheets.push({ score: event.score, entries: [] });
    const sheet = sheets.at(-1);
    if (!sheet) continue;
    if (event.type === 'game-won') {
      const isLast = ofSeat(event.score, event.winner) >= end.options.length;
      sheet.ending = wins(event.winner, event.points, isLast);
    } else if (event.type === 'opened' && event.seat !== null) {
      sheet.opening = turnEntry({ seat: event.seat, dice: event.dice, steps: [] });
    } else {
      sheet.entries.push(...entriesOf(event));
    }
  }
  const [last, loser] = [sheets.at(-1), forfeit?.losers[0]];
  if (last && loser !== undefined) {
    const winner = opponentOf(loser);
    last.ending = wins(winner, awayOf(end, winner), true);
  }
  return sheets;
}

/** A throw that was never played is left out, since readers would make a forced play for it. */
function entriesOf(event: Event): Entry[] {
  switch (event.type) {
    case 'played':
      return [turnEntry(event)];
    case 'rolled':
      return event.blocked ? [turnEntry({ ...event, steps: [] })] : [];
    case 'doubled':
      return [doubles(event.seat, event.value)];
    case 'took':
      return [{ seat: event.seat, text: ' Takes' }];
    case 'dropped':
      return [{ seat: event.seat, text: ' Drops' }];
    default:
      return [];
  }
}

/** Each die has its own step, with 25 for the bar and 0 for off. */
function turnEntry({ seat, dice, steps }: Turn): Entry {
  const moves = steps.map(({ from, to, hit }) => ` ${from}/${to}${hit ? '*' : ''}`);
  return { seat, text: `${dice.join('')}:${moves.join('')}` };
}

const doubles = (seat: Seat, value: number): Entry => ({ seat, text: ` Doubles => ${value}` });

function wins(seat: Seat, points: number, theMatch = false): Entry {
  const text = ` Wins ${points} ${points === 1 ? 'point' : 'points'}`;
  return { seat, text: theMatch ? `${text} and the match` : text };
}

/** The earlier games are there by their results, from which readers tell the Crawford game. */
function sheetsUpTo(start: State): Sheet[] {
  let score: Score = [0, 0];
  const sheets = start.results.map(({ winner, points }): Sheet => {
    const sheet = { score, entries: [], ending: wins(winner, points) };
    score = winner === 0 ? [score[0] + points, score[1]] : [score[0], score[1] + points];
    return sheet;
  });
  const { board, offer, turn, cube, dice } = start;
  if (dice && cube.value === 1 && String(board) === String(startingBoard)) {
    return [...sheets, { score, entries: [], opening: turnEntry({ seat: turn, dice, steps: [] }) }];
  }
  const entries = offer?.type === 'double' ? [doubles(turn, 2 * cube.value)] : [];
  return [...sheets, { score, entries, setUp: start }];
}

/** eXtreme Gammon's addition to the format: a letter for the checkers in each place, and the cube. */
function setUpLine({ board, cube }: State, left: Seat): string {
  const letter = (count: number, first: string) =>
    count > 0 ? String.fromCharCode(first.charCodeAt(0) + count - 1) : '';
  let places = '';
  for (let place = 0; place <= BAR; place++) {
    const own = place > 0 ? countAt(ofSeat(board, left), place) : 0;
    const other = place < BAR ? countAt(ofSeat(board, opponentOf(left)), across(place)) : 0;
    places += letter(own, 'A') || letter(other, 'a') || '-';
  }
  return `; Set Pos=${places}/${cube.owner === left ? '-' : ''}${Math.log2(cube.value)}`;
}

function rowsOf({ opening, entries, ending }: Sheet, leftSeat: Seat): string[] {
  const rows: { label: string; left: string; right?: string }[] = [];
  const add = ({ seat, text }: Entry, label: string) => {
    const last = rows.at(-1);
    if (seat === leftSeat) rows.push({ label, left: text });
    else if (last && last.right === undefined) last.right = text;
    else rows.push({ label, left: '', right: text });
  };
  for (const entry of entries) add(entry, `${rows.length + 1})`);
  if (opening && entries.length === 0) add(opening, '1)');
  if (ending) add(ending, '');
  return rows.map(({ label, left, right = '' }) =>
    `${label.padStart(4)} ${left.padEnd(COLUMN)} ${right}`.trimEnd(),
  );
}

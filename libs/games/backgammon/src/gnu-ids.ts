/** The two IDs by which GNU Backgammon, and most other programs, exchange a position. */
import type { Seat } from '@turnstone/engine';
import { BAR, countAt, ofSeat, opponentOf, type Board } from './checkers';
import { isOver, type Result, type State } from './state';

const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** A number, and how many bits it takes. */
type Field = readonly [value: number, bits: number];

/** Fills bytes from their lowest bits, and spells them in Base64 with no padding. */
function encode(fields: readonly Field[], length: number): string {
  const bytes = new Array<number>(length + 1).fill(0);
  let offset = 0;
  for (const [value, bits] of fields) {
    for (let rest = value << (offset % 8), at = offset >> 3; rest > 0; rest >>= 8, at++) {
      bytes[at] = countAt(bytes, at) | (rest & 255);
    }
    offset += bits;
  }
  let text = '';
  for (let bit = 0; bit < 8 * length; bit += 6) {
    const pair = (countAt(bytes, bit >> 3) << 8) | countAt(bytes, (bit >> 3) + 1);
    text += BASE64.charAt((pair >> (10 - (bit % 8))) & 63);
  }
  return text;
}

/** For the opponent and then the player on turn, each place has a 1 for every checker, and a 0. */
export function positionIdOf(board: Board, turn: Seat): string {
  const fields: Field[] = [];
  for (const side of [ofSeat(board, opponentOf(turn)), ofSeat(board, turn)]) {
    for (let place = 1; place <= BAR; place++) {
      const count = countAt(side, place);
      fields.push([(1 << count) - 1, count + 1]);
    }
  }
  return encode(fields, 10);
}

const PLAYING = 1;
const ENDED: Record<Result['by'], number> = { 'bearing-off': 2, concession: 3, drop: 4 };
const CENTRED = 3;

/** Seat 0 is GNU Backgammon's player 0. */
export function matchIdOf(state: State): string {
  const { cube, turn, offer, dice, score } = state;
  const last = isOver(state) ? state.results.at(-1) : undefined;
  // A concession that ends the match stays in its ID, as if it were still to be answered.
  const conceded =
    offer?.type === 'concession' ? offer.win : last?.by === 'concession' ? last.win : 0;
  return encode(
    [
      [Math.log2(cube.value), 4],
      [cube.owner ?? CENTRED, 2],
      [turn, 1],
      [Number(state.crawford && !last), 1],
      [last ? ENDED[last.by] : PLAYING, 3],
      [offer || conceded ? opponentOf(turn) : turn, 1],
      [Number(offer?.type === 'double'), 1],
      [conceded, 2],
      [dice?.[0] ?? 0, 3],
      [dice?.[1] ?? 0, 3],
      [state.options.length, 15],
      [score[0], 15],
      [score[1], 15],
      // No Jacoby rule.
      [1, 1],
    ],
    9,
  );
}

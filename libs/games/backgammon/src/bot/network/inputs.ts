import { BAR, CHECKERS, HOME, OFF } from '../../checkers';
import { POSITION_SIZE, type Position } from '../../plays';
import { MINE, THEIRS } from '../position';
import type { Network } from './network';
import { Shots } from './shots';
import { Side } from './side';

const PER_POINT = 4;
const POINT_INPUTS = BAR * PER_POINT;
const RACE_INPUTS = 5;
const CONTACT_INPUTS = 14;
const PER_SIDE = POINT_INPUTS + RACE_INPUTS + CONTACT_INPUTS;
const LEAD = 2 * PER_SIDE;
export const INPUTS = LEAD + 2;

const ALL_POINTS = (1 << BAR) - 2;
const HOME_POINTS = (2 << HOME) - 2;
const FAR_SIDE = -1 << 18;

/** Tells a network about positions: the checkers, and what a player would count before moving. */
export class Inputs {
  private readonly shown = new Int8Array(POSITION_SIZE);
  private readonly mine = new Side(MINE);
  private readonly theirs = new Side(THEIRS);
  private readonly shots = new Shots();

  constructor(
    private readonly network: Network,
    private readonly hasContact: boolean,
  ) {}

  clear(): void {
    this.network.clear();
    this.shown.fill(0);
    this.mine.clear();
    this.theirs.clear();
  }

  show(position: Position): void {
    const { network, mine, theirs } = this;
    this.showCheckers(position, mine, 0);
    this.showCheckers(position, theirs, PER_SIDE);
    if (this.hasContact) {
      this.showContact(position, mine, theirs, POINT_INPUTS + RACE_INPUTS);
      this.showContact(position, theirs, mine, PER_SIDE + POINT_INPUTS + RACE_INPUTS);
    }
    // The throw is worth 4 pips, and a lead counts for less in a longer race.
    const lead = (theirs.pips - mine.pips + 4) / Math.sqrt(theirs.pips + mine.pips + 8);
    network.set(LEAD, lead / 4);
    network.set(LEAD + 1, lead / Math.sqrt(1 + lead * lead));
  }

  private showCheckers(position: Position, side: Side, first: number): void {
    const { network, shown } = this;
    for (let point = 1; point <= BAR; point++) {
      const count = position[side.start + point] ?? 0;
      const before = shown[side.start + point] ?? 0;
      if (count === before) continue;
      shown[side.start + point] = count;
      side.change(point, before, count);
      const input = first + (point - 1) * PER_POINT;
      network.set(input, Number(count === 1));
      network.set(input + 1, Number(count >= 2));
      network.set(input + 2, Number(count >= 3));
      network.set(input + 3, Math.max(count - 3, 0) / 2);
    }

    const off = position[side.start + OFF] ?? 0;
    const input = first + POINT_INPUTS;
    network.set(input, (2 * off) / CHECKERS);
    network.set(input + 1, Number(off > 0));
    network.set(input + 2, off & 1);
    network.set(input + 3, side.pips / 100 - (this.hasContact ? 1.3 : 0.5));
    network.set(input + 4, 1 - side.last / 24);
  }

  private showContact(position: Position, side: Side, other: Side, input: number): void {
    const { network, shots } = this;
    shots.count(side.occupied, side.onBar, ALL_POINTS & ~other.closed, other.blots);
    const shutOut = countPoints(side.made & HOME_POINTS) ** 2 / 36;
    network.set(input, shots.any * 2);
    network.set(input + 1, shots.two * 2);
    network.set(input + 2, shots.pips / 6);
    network.set(input + 3, shots.any * shutOut * 3);
    network.set(input + 4, shutOut);
    network.set(input + 5, other.onBar > 0 ? shutOut * 2 : 0);

    // How well the other side's last checker is held where it is, and would be if it were hit.
    const straggler = BAR - other.last;
    let escape = 1;
    for (let point = 0; point <= HOME; point++) escape = Math.min(escape, side.escapeFrom(point));
    network.set(input + 6, 1 - side.escapeFrom(straggler));
    network.set(input + 7, (1 - escape) ** 2);
    network.set(input + 8, longestRun(side.made & (-2 << straggler)) ** 2 / 25);

    // What must be played to get past, and what can be played before an anchor has to go.
    const anchors = side.made & FAR_SIDE;
    const free = side.occupied & (~FAR_SIDE | (side.onBar > 0 ? 1 << BAR : 0));
    network.set(input + 9, side.pipsTo(position, side.occupied, straggler) / 100);
    network.set(input + 10, Math.min(side.pipsTo(position, free, HOME - 1), 60) / 40);
    network.set(input + 11, anchors === 0 ? 0 : (Math.clz32(anchors & -anchors) - 4) / 8);
    network.set(input + 12, Number((anchors & (anchors - 1)) !== 0));

    // An odd number on the last point is what leaves shots while bearing in and off.
    network.set(input + 13, side.last <= 8 ? (position[side.start + side.last] ?? 0) & 1 : 0);
  }
}

function countPoints(points: number): number {
  let count = 0;
  for (let left = points; left !== 0; left &= left - 1) count++;
  return count;
}

function longestRun(points: number): number {
  let length = 0;
  for (let left = points; left !== 0; left &= left >> 1) length++;
  return length;
}

import { BAR, CHECKERS, OFF } from '@turnstone/backgammon';
import type { Seat } from '@turnstone/engine';

export interface Size {
  width: number;
  height: number;
}

export interface Position {
  x: number;
  y: number;
}

export type Box = Position & Size;

export interface Facing {
  /** Whose home board is at the bottom. */
  near: Seat;
  /** Whether their checkers travel clockwise. */
  clockwise: boolean;
  /** Whether the board stands on its end, which gives a tall screen wider points. */
  upright: boolean;
}

/** Widths, as shares of a point's. */
const WIDTH = { bar: 1, wall: 0.2, tray: 0.62 };
const LENGTH = 12 + WIDTH.bar + WIDTH.tray + 3 * WIDTH.wall;

/** A taller stack shows this many checkers, and its count. */
export const stackLimit = (point: number) => (point === BAR ? 2 : 5);

const clamp = (least: number, value: number, most: number) =>
  Math.max(least, Math.min(value, most));

/** The largest board that fits. On a small screen, checkers overlap a little to stay large. */
function measure(length: number, breadth: number, leastRim: number) {
  const rim = clamp(leastRim, Math.min(length / LENGTH, breadth / 12) * 0.42, 40);
  const room = breadth - 2 * rim;
  const checker = Math.min((length / LENGTH) * 0.95, clamp(room / 11.3, 34, room / 9.9));
  const pitch = Math.min(length / LENGTH, clamp(checker * 1.22, 46, checker * 1.5));
  const depth = Math.min(room, checker * 14);
  return { rim, checker, pitch, depth };
}

/**
 * Where everything lies, in pixels. It is worked out for a level board with the near home at the
 * bottom right, `along` the row of points and `across` it, and then turned as `facing` says.
 */
export function geometryOf(room: Size, facing: Facing) {
  const { near, clockwise, upright } = facing;
  const { rim, checker, pitch, depth } = upright
    ? measure(room.height, room.width, 15)
    : measure(room.width, room.height, 12);
  const [length, breadth] = [pitch * LENGTH, depth + 2 * rim];
  const [wall, bar, tray] = [pitch * WIDTH.wall, pitch * WIDTH.bar, pitch * WIDTH.tray];
  const middle = breadth / 2;
  const barAt = wall + 6 * pitch + bar / 2;
  const trayAt = length - wall - tray / 2;
  const rise = Math.min(checker, (depth / 2 - 1.65 * checker) / 4);
  const reach = Math.min(depth / 2 - 0.75 * checker, 5.6 * checker);

  function place(along: number, across: number): Position {
    if (upright) return { x: clockwise ? across : breadth - across, y: along };
    return { x: clockwise ? length - along : along, y: across };
  }

  function box(along: number, across: number, long: number, broad: number): Box {
    const { x, y } = place(along, across);
    const [width, height] = upright ? [broad, long] : [long, broad];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** A seat's point, as a place along the board and its side: 1 for the near edge, or -1. */
  function locate(seat: Seat, point: number): { along: number; side: number } {
    const own = seat === near ? 1 : -1;
    if (point === OFF) return { along: trayAt, side: own };
    // A checker waits beside the home board that it must enter.
    if (point === BAR) return { along: barAt, side: -own };
    const column = point <= 12 ? 12 - point : point - 13;
    const along = wall + (column + 0.5) * pitch + (column < 6 ? 0 : bar);
    return { along, side: point <= 12 ? own : -own };
  }

  const inFrom = (side: number, distance: number) => middle + side * (depth / 2 - distance);
  const slab = (reach - 2) / CHECKERS;
  const halfAt = (seat: Seat) => barAt + (seat === near ? 1 : -1) * (bar / 2 + 3 * pitch);

  return {
    ...facing,
    ...(upright ? { width: breadth, height: length } : { width: length, height: breadth }),
    /** A checker's diameter. */
    checker,
    rim,
    bar: box(barAt, middle, bar, breadth),
    hinges: [-1, 1].map((side) => box(barAt, middle + side * depth * 0.3, bar * 0.26, checker)),

    /** The half of the board in which a seat throws its dice. */
    half: (seat: Seat) => box(halfAt(seat), middle, 6 * pitch, depth),

    tray: (seat: Seat) => box(trayAt, inFrom(locate(seat, OFF).side, reach / 2), tray, reach),

    /** All that answers to a tap on a point, out to the board's edge and in to its middle. */
    area(seat: Seat, point: number): Box {
      const { along, side } = locate(seat, point);
      return box(along, middle + (side * middle) / 2, pitch, middle);
    },

    /** A point's triangle: its foot's corners, and its tip. `inset` gives a smaller one within. */
    triangle(point: number, inset = 0): Position[] {
      const { along, side } = locate(near, point);
      const foot = (pitch / 2) * (0.98 - inset);
      return [
        place(along - foot, inFrom(side, 0)),
        place(along + foot, inFrom(side, 0)),
        place(along, inFrom(side, reach * (1 - inset))),
      ];
    },

    number(seat: Seat, point: number): Position {
      const { along, side } = locate(seat, point);
      return place(along, inFrom(side, -rim / 2));
    },

    /** The middle of a checker, with `below` others under it. */
    checkerAt(seat: Seat, point: number, below: number): Position {
      const { along, side } = locate(seat, point);
      if (point === OFF) return place(along, inFrom(side, 1 + (below + 0.5) * slab));
      const level = clamp(0, below, stackLimit(point) - 1);
      if (point === BAR) return place(along, middle + side * (1.3 * checker + level * rise));
      return place(along, inFrom(side, checker / 2 + level * rise));
    },

    /** A checker that has been borne off lies on its edge. */
    slab(seat: Seat, below: number): Box {
      const across = inFrom(locate(seat, OFF).side, 1 + (below + 0.5) * slab);
      return box(trayAt, across, tray * 0.88, slab * 0.92);
    },

    /** The cube stands on the bar: in the middle, or at its owner's end. */
    cubeAt(owner: Seat | null): Position {
      const side = owner === null ? 0 : locate(owner, OFF).side;
      return place(barAt, inFrom(side, checker * 0.4));
    },
  };
}

export type Geometry = ReturnType<typeof geometryOf>;

export const middleOf = ({ x, y, width, height }: Box): Position => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** 0 for a position within the box. */
export function distanceTo({ x, y, width, height }: Box, from: Position): number {
  const gap = (start: number, size: number, at: number) =>
    Math.max(start - at, at - start - size, 0);
  return Math.hypot(gap(x, width, from.x), gap(y, height, from.y));
}

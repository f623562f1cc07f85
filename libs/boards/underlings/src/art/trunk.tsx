import type { ReactNode } from 'react';
import { type Coat, darken, mix, shine } from './palette';
import { disc, Line, Put, Wash } from './pen';

/** A point that the backbone passes through, and the body's half-width there. */
type Joint = readonly [x: number, y: number, radius: number];

interface Slice {
  x: number;
  y: number;
  radius: number;
  /** The unit vector towards the tail. */
  dx: number;
  dy: number;
}

const spacing = 3;
const round = (value: number) => Math.round(value * 10) / 10;

/** Cuts a smooth (Catmull–Rom) curve through the joints into evenly spaced slices. */
function slice(joints: readonly Joint[]): Slice[] {
  const last = joints.length - 1;
  const along = (position: number, axis: 0 | 1 | 2) => {
    const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map(
      (offset) => joints[Math.max(0, Math.min(last, Math.floor(position) + offset))]?.[axis],
    );
    const t = position % 1;
    return b + (t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))) / 2;
  };
  const slices: Slice[] = [];
  for (let position = 0; position < last - 0.02;) {
    const [x, y] = [along(position, 0), along(position, 1)];
    const [dx, dy] = [along(position + 0.01, 0) - x, along(position + 0.01, 1) - y];
    const step = Math.sqrt(dx * dx + dy * dy);
    slices.push({ x, y, radius: along(position, 2), dx: dx / step, dy: dy / step });
    position += (0.01 * spacing) / step;
  }
  return slices;
}

/** `across` runs from -1 on the back to 1 on the belly; `ahead` is a distance towards the tail. */
function spot({ x, y, radius, dx, dy }: Slice, across: number, ahead = 0): [number, number] {
  return [
    round(x - dy * radius * across + dx * ahead),
    round(y + dx * radius * across + dy * ahead),
  ];
}

/** Fleshes out a backbone, given from head to tail, as the path data of everything on it. */
export function trunk(...joints: Joint[]) {
  const slices = slice(joints);
  const at = (cut: Slice, across: number, ahead?: number) => spot(cut, across, ahead).join(' ');
  const band = (from: number, to: number, cuts = slices) =>
    `M${[...cuts.map((cut) => at(cut, from)), ...cuts.map((cut) => at(cut, to)).reverse()].join(' ')}Z`;
  const every = (nth: number, draw: (cut: Slice, index: number) => string) =>
    slices
      .filter((cut, index) => index % nth === nth - 1 && cut.radius > 2.5)
      .map(draw)
      .join('');
  const end = slices.at(-1) ?? { x: 0, y: 0, dx: 1, dy: 0 };
  const turn = Math.round((Math.atan2(end.dx, -end.dy) * 180) / Math.PI);
  return {
    outline: band(-1, 1),
    belly: band(0.3, 1),
    shade: band(0.72, 1),
    gloss: band(-0.82, -0.62),
    plates: every(2, (cut) => `M${at(cut, 0.3)}Q${at(cut, 0.65, 1.5)} ${at(cut, 0.94)}`),
    crest: every(3, (cut) => {
      // Spines would pile up on the inside of a tight bend.
      const next = slices[slices.indexOf(cut) + 1] ?? cut;
      if ((cut.dy * next.dx - cut.dx * next.dy) * (cut.radius + 6) > 2) return '';
      const height = -1 - (3 + cut.radius / 4) / cut.radius;
      return `M${at(cut, -0.8, -4.5)}Q${at(cut, height, -2)} ${at(cut, height, 3)}L${at(cut, -0.8, 4)}Z`;
    }),
    markings: {
      stripes: every(3, (cut) => `M${at(cut, -0.97, -2)} ${at(cut, 0.1, 1)} ${at(cut, -0.97, 2)}Z`),
      spots: every(2, (cut, index) =>
        disc(...spot(cut, index % 2 ? -0.55 : -0.15), round(cut.radius / (index % 2 ? 5 : 8))),
      ),
      scales: every(2, (cut, index) => {
        const mid = index % 2 ? -0.55 : -0.15;
        const [from, to] = [at(cut, mid - 0.25), at(cut, mid + 0.25)];
        return `M${from}Q${at(cut, mid, 6)} ${to}Q${at(cut, mid, 2.5)} ${from}`;
      }),
      diamonds: every(
        3,
        (cut) => `M${at(cut, -0.7)} ${at(cut, -0.35, 3)} ${at(cut, 0)} ${at(cut, -0.35, -3)}Z`,
      ),
      bands: slices
        .map((_, index) => (index % 5 === 3 ? band(-1, 1, slices.slice(index, index + 3)) : ''))
        .join(''),
    },
    tip: [round(end.x), round(end.y), 1, turn] as const,
  };
}

export type TrunkShape = ReturnType<typeof trunk>;
export type Marking = keyof TrunkShape['markings'];

interface TrunkProps {
  shape: TrunkShape;
  coat: Coat;
  marking: Marking;
  /** Drawn on the end of the tail, pointing up. */
  children?: ReactNode;
}

/** Neck, body and tail in one sweep. */
export function Trunk({ shape, coat, marking, children }: TrunkProps) {
  const banded = marking === 'bands';
  const markings = banded
    ? coat.crest
    : marking === 'stripes'
      ? darken(coat.hide)
      : mix(coat.hide, coat.belly, 55);
  return (
    <>
      {!banded && <path d={shape.crest} fill={coat.crest} />}
      <path d={shape.outline} fill={coat.hide} />
      <Wash d={shape.belly} fill={coat.belly} />
      <Line d={shape.plates} color={darken(coat.belly)} width={0.9} />
      <Wash d={shape.markings[marking]} fill={markings} />
      <Wash d={shape.gloss} fill={banded ? shine : '#ffffff2e'} />
      <Wash d={shape.shade} />
      {children && <Put at={shape.tip}>{children}</Put>}
    </>
  );
}

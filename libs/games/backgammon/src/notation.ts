import { BAR, OFF, type Step } from './checkers';

/** One checker's way, without the points where it only touched down. */
export interface Path {
  from: number;
  /** Where it hit on the way, and last where it ended. */
  stops: { to: number; hit: boolean }[];
  /** How many checkers went this way. */
  times: number;
}

/** A play as players tell it: from the rear, with each checker's steps joined. */
export function pathsOf(steps: readonly Step[]): Path[] {
  const hits = new Set(steps.filter(({ hit }) => hit).map(({ to }) => to));
  const ways: number[][] = [];
  for (const { from, to } of [...steps].sort((a, b) => b.from - a.from || b.to - a.to)) {
    const way = ways.find((places) => places.at(-1) === from);
    if (way) way.push(to);
    else ways.push([from, to]);
  }

  const endings = new Set(ways.map((places) => places.at(-1)));
  const paths = new Map<string, Path>();
  for (const [from = BAR, ...rest] of ways) {
    // A hit is told once, and by a checker that stays there if one does.
    const stops = rest.filter(
      (to, index) => index === rest.length - 1 || (hits.has(to) && !endings.has(to)),
    );
    const key = String([from, stops]);
    const same = paths.get(key);
    if (same) same.times++;
    else
      paths.set(key, { from, stops: stops.map((to) => ({ to, hit: hits.delete(to) })), times: 1 });
  }
  return [...paths.values()];
}

const placeName = (place: number): string =>
  place === BAR ? 'bar' : place === OFF ? 'off' : String(place);

/** Such as `bar/22 24/18*`, `8/5(2)` or `6/off`. */
export function notationOf(steps: readonly Step[]): string {
  return pathsOf(steps)
    .map(({ from, stops, times }) => {
      const way = stops.map(({ to, hit }) => `/${placeName(to)}${hit ? '*' : ''}`).join('');
      return `${placeName(from)}${way}${times > 1 ? `(${times})` : ''}`;
    })
    .join(' ');
}

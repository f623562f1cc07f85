/** Each seat's sign on a 24 × 24 grid: sun, moon, leaf, star, crown and peak. */
const signs = [
  'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8Zm0-4.5 1.5 3h-3Zm0 17-1.5-3h3ZM3.5 12l3-1.5v3Zm17 0-3 1.5v-3ZM6 6l3.2 1.1-2.1 2.1Zm12 12-3.2-1.1 2.1-2.1ZM18 6l-1.1 3.2-2.1-2.1ZM6 18l1.1-3.2 2.1 2.1Z',
  'M12.5 5A7 7 0 1 0 18.8 14.5 5.8 5.8 0 0 1 12.5 5Z',
  'M18 6C10 5.5 5.5 9 6.8 15.8L13 10.5l-7.5 7.5 1 1 1.9-1.7C15 18.5 18.5 14 18 6Z',
  'm12 4.2 2.2 5 5.4.5-4.1 3.6 1.2 5.3-4.7-2.8-4.7 2.8 1.2-5.3-4.1-3.6 5.4-.5Z',
  'M5 8l3.8 3.2L12 5.8l3.2 5.4L19 8l-1.5 9h-11Z',
  'M4.5 16.5 10 6l3.2 5.8L15 9l4.5 7.5Z',
];

export function seatColor(seat: number): string {
  return `var(--seat-${seat})`;
}

/** Tells a player apart by shape as well as by colour. The name beside it says who it is. */
export function Emblem({ seat, size = 24 }: { seat: number; size?: number | string }) {
  return (
    <svg viewBox="0 0 24 24" width={size} height={size} style={{ flex: 'none' }} aria-hidden>
      <circle cx="12" cy="12" r="12" fill={seatColor(seat)} />
      <path d={signs[seat]} fill="var(--on-seat)" />
    </svg>
  );
}

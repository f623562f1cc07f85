import { useFormatter } from 'next-intl';

/** Points are fractions such as two thirds, and are shown to two decimals at most. */
export function usePoints(): (points: number) => string {
  const format = useFormatter();
  return (points) => format.number(points, { maximumFractionDigits: 2 });
}

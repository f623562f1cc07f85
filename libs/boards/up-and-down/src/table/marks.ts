import { useTranslations } from 'next-intl';
import { createContext, use } from 'react';
import type { Spot } from '../spots';

/** The spots touched by the line of the log that is being pointed at. */
export const PointedAt = createContext<Spot[]>([]);

/** The spots that the suggested action names. */
export const Suggested = createContext<Spot[]>([]);

/** The attributes that make an element a spot. */
export function useSpot(spot: Spot) {
  const t = useTranslations('upAndDown');
  return {
    'data-spot': spot,
    'data-pointed-at': use(PointedAt).includes(spot) ? '' : undefined,
    ...(use(Suggested).includes(spot) && {
      'data-suggested': '',
      'aria-description': t('suggested'),
    }),
  };
}

/** Says whether a click is a legal step. Unlike `disabled`, it lets the element keep focus. */
export function legality(isLegal: boolean) {
  return isLegal ? { 'data-legal': '' } : { 'aria-disabled': true };
}

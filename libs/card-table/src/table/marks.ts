import { useTranslations } from 'next-intl';
import { createContext, use } from 'react';

/**
 * A spot names a thing on the table, as its `data-spot`, so that it can be marked, focused or flown.
 * A card's spot is the card, and a face-down one's is `back-SEAT-INDEX`. A board names the rest.
 */
export interface Marked {
  /** The spots touched by the line of the log that is being pointed at. */
  pointedAt: readonly string[];
  /** The spots that the suggested action names. */
  suggested: readonly string[];
}

export const Marks = createContext<Marked>({ pointedAt: [], suggested: [] });

export function findSpot(within: Element | null, spot: string): HTMLElement | null {
  return within?.querySelector<HTMLElement>(`[data-spot="${spot}"]`) ?? null;
}

/** The attributes that make an element a spot. */
export function useSpot(spot: string) {
  const t = useTranslations('cardTable');
  const { pointedAt, suggested } = use(Marks);
  return {
    'data-spot': spot,
    'data-pointed-at': pointedAt.includes(spot) ? '' : undefined,
    ...(suggested.includes(spot) && { 'data-suggested': '', 'aria-description': t('suggested') }),
  };
}

/** Says whether a click is a legal step. Unlike `disabled`, it lets the element keep focus. */
export function legality(isLegal: boolean) {
  return isLegal ? { 'data-legal': '' } : { 'aria-disabled': true };
}

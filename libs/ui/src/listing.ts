import type { ComponentType, ReactNode } from 'react';
import type { Locale, Messages } from './locales';

/** A page that teaches a game. */
export interface Guide {
  /** `onwards` is what to offer a reader who has finished. */
  default: ComponentType<{ onwards: ReactNode }>;
  messages(locale: Locale): Promise<Messages>;
}

export const guideKinds = ['tutorial', 'rules', 'gallery'] as const;
export type GuideKind = (typeof guideKinds)[number];

/** All that the site needs to offer a game. Each large part is loaded by the page that shows it. */
export interface Listing {
  id: string;
  about: Record<Locale, { name: string; blurb: string }>;
  /** About how long a live game takes, from a quick one to a long one. */
  minutes?: { min: number; max: number };
  cover: () => Promise<{ default: ComponentType }>;
  /**
   * A `BoardKit`. Its types are unknown here, since the page only passes the game's own data to
   * it.
   */
  kit: () => Promise<{ default: unknown }>;
  guides: Partial<Record<GuideKind, () => Promise<Guide>>>;
}

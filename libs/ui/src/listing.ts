import type { ComponentType, ReactNode } from 'react';
import type { Locale, Messages, Translated } from './locales';

/** A page that teaches a game. */
export interface Guide {
  /** `onwards` is what to offer a reader who has finished. */
  default: ComponentType<{ onwards: ReactNode }>;
  messages(locale: Locale): Promise<Messages>;
}

export const guideKinds = ['tutorial', 'rules', 'gallery'] as const;
export type GuideKind = (typeof guideKinds)[number];

/** The words for one of a game's options. */
export interface OptionTexts {
  /** Its label in a form, such as "Length". */
  name: string;
  /** By each value as a string, a few words that make sense alone, such as "Short game". */
  values: Record<string, string>;
}

export interface About {
  name: string;
  blurb: string;
  /** By their ids. */
  options?: Record<string, OptionTexts>;
}

/** All that the site needs to offer a game. Each large part is loaded by the page that shows it. */
export interface Listing {
  id: string;
  about: Translated<About>;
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

import { inLocale, type About, type Listing } from '@turnstone/ui';
import { use } from 'react';
import { usePreferences } from '../data';
import { boards } from './boards';

export function listingOf(gameId: string): Listing | undefined {
  return boards.find(({ id }) => id === gameId);
}

/** Gives a game's texts in the reader's language. A game with no board goes by its id. */
export function useAbout(): (gameId: string) => About {
  const { locale } = usePreferences();
  return (gameId) => {
    const listing = listingOf(gameId);
    return listing ? inLocale(listing.about, locale) : { name: gameId, blurb: '' };
  };
}

export function useGameName(gameId: string): string {
  return useAbout()(gameId).name;
}

const loading = new WeakMap<object, Promise<unknown>>();

/** Loads a lazy part of a listing once, and suspends until it has loaded. */
export function usePart<Part>(load: () => Promise<Part>): Part {
  return use(once(load));
}

function once<Part>(load: () => Promise<Part>): Promise<Part> {
  const part = loading.get(load) ?? load();
  loading.set(load, part);
  return part as Promise<Part>;
}

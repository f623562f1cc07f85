import type { Listing } from '@turnstone/ui';
import { use } from 'react';
import { usePreferences } from '../data';
import { boards } from './boards';

export function listingOf(gameId: string): Listing | undefined {
  return boards.find(({ id }) => id === gameId);
}

export function useGameName(gameId: string): string {
  const { locale } = usePreferences();
  return listingOf(gameId)?.about[locale].name ?? gameId;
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

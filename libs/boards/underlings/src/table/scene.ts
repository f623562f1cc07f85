import type { Seat, Viewer } from '@turnstone/engine';
import type { StandingOrders } from '@turnstone/ui';
import type { Event, Order, View } from '@turnstone/underlings';
import { createContext, use, useSyncExternalStore } from 'react';
import { countsBefore } from '../motion/counts';
import type { Untold } from '../motion/untold';
import type { Spot } from '../play/spots';
import type { Play } from '../play/use-play';
import type { Vocabulary } from '../words/vocabulary';

/** All that the parts of the table draw themselves from. */
export interface Scene {
  view: View;
  viewer: Viewer;
  names: string[];
  /** A game that was cut short still has a decision in its view. */
  over: boolean;
  play: Play;
  words: Vocabulary;
  /** What the log line that is being pointed at touched. */
  touched: ReadonlySet<Spot>;
  /** For each slot, who can finish its egg. */
  finishers: Seat[][];
  /** What led up to `view`, oldest first. */
  recent: readonly Event[];
  untold: Untold;
  orders: StandingOrders<Order> | undefined;
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export function useScene(): Scene {
  const scene = use(SceneContext);
  if (!scene) throw new Error('A part of the table was rendered outside a Board');
  return scene;
}

/** The events that have happened in the view, but that motion has yet to show. */
export function useUntold(): readonly Event[] {
  const { subscribe, events } = useScene().untold;
  return useSyncExternalStore(subscribe, events, events);
}

/** The view, with its counts and scores as far as motion has got. */
export function useCounts(): View {
  return countsBefore(useScene().view, useUntold());
}

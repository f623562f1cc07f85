import type { Viewer } from '@turnstone/engine';
import type { View } from '@turnstone/underlings';
import { createContext, use } from 'react';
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
}

export const SceneContext = createContext<Scene | undefined>(undefined);

export function useScene(): Scene {
  const scene = use(SceneContext);
  if (!scene) throw new Error('A part of the table was rendered outside a Board');
  return scene;
}

import { ScriptedTutorial, tutorialTexts } from '@turnstone/card-table/tutorial';
import type { ReactNode } from 'react';
import { FinalScores } from '../scores';
import { Board } from '../table/board';
import { script } from '../tutorial/script';
import { messages as boardMessages } from '../words/messages';

export const messages = tutorialTexts(boardMessages, {
  en: () => import('../messages/tutorial/en.json'),
  fr: () => import('../messages/tutorial/fr.json'),
  de: () => import('../messages/tutorial/de.json'),
});

export default function Tutorial({ onwards }: { onwards: ReactNode }) {
  return (
    <ScriptedTutorial
      script={script}
      Board={Board}
      Scores={FinalScores}
      namespace="heartsTutorial"
      onwards={onwards}
    />
  );
}

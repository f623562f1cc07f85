export { tutorialTexts } from '../guides/messages';
export { anyTable, handsOf, plays, type Lesson } from '../guides/script';
export { ScriptedTutorial } from '../guides/tutorial';

export { Scores, type Scoring } from '../scores/scores';
export { Badge } from '../tricks/badge';
export { foreseePlay, withoutCard } from '../tricks/foresight';
export { Note } from '../tricks/note';
export { Panel } from '../tricks/panel';
export type { Figure } from '../tricks/plate';
export { TrickTable, type OwnPhase } from '../tricks/trick-table';
export { withTrickTexts } from '../words/trick-messages';
export { capitalised, useReasons, useTrickWording } from '../words/trick-wording';

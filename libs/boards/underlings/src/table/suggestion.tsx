import type { Spot } from '../play/spots';
import type { Scene } from './scene';
import styles from './suggestion.module.css';

/** The attributes of an element that stands for `spots`, if the suggested action names any of them. */
export function suggestedProps({ play, words }: Scene, ...spots: Spot[]) {
  const urgency = spots.map((spot) => play.suggestions.get(spot)).find(Boolean);
  return urgency && { 'data-suggested': urgency, 'aria-description': words.t('table.suggested') };
}

/** The ring and star of a suggestion. It shows only while its parent has `suggestedProps`. */
export function Star() {
  return <i className={styles.star} aria-hidden />;
}

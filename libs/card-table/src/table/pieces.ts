import styles from './pieces.module.css';

/** Class names for things on the felt. What holds them sets `--card`, a card's width. */
export const pieces = {
  /** Anything that has a card's shape. */
  card: styles.card,
  /** Together with `card`: the place that a pile or a stack lies on. */
  place: styles.place,
  /** A label that says what a click on a card or a place does. */
  callToAct: styles.callToAct,
};

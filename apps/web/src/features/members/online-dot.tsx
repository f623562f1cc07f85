import styles from './members.module.css';

/** Filled for someone who is online, and otherwise a ring. Text beside it says the same. */
export function OnlineDot({ online }: { online: boolean }) {
  return <i className={styles.dot} data-online={online || undefined} />;
}

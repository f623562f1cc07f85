import { Scores } from '../scores';
import { useScene } from '../table/scene';
import { wordEvent } from '../words/events';
import { newsIn } from '../words/news';
import styles from './sheets.module.css';

const MOST_LINES = 12;

/** The summary in full: how each score adds up, and what has happened lately. */
export function StandingsSheet() {
  const { view, words, names, over, recent } = useScene();
  return (
    <>
      <Scores view={view} names={names} underWay={!over} />
      <h3>{words.t('table.latest')}</h3>
      <ul className={styles.facts}>
        {newsIn(recent)
          .slice(0, MOST_LINES)
          .map((event, index) => (
            <li key={index}>{wordEvent(words, names, event)}</li>
          ))}
      </ul>
    </>
  );
}

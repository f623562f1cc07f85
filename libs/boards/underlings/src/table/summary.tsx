import { at } from '@turnstone/engine';
import { Emblem, seatColor } from '@turnstone/ui';
import { scoresOf, tableSizeOf } from '@turnstone/underlings';
import { wordEvent } from '../words/events';
import { isHeadline, newsInBrief } from '../words/news';
import { incubatingPoints, wordScore } from '../words/standing';
import { useCounts, useScene, useUntold } from './scene';
import styles from './summary.module.css';
import { variables } from './variables';

/** The round, every score and what just happened, for screens where the rest is a scroll away. */
export function Summary() {
  const { view, words, names, over, play, recent } = useScene();
  const { t } = words;
  const counts = useCounts();
  const told = recent.slice(0, Math.max(0, recent.length - useUntold().length));
  const news = newsInBrief(told).map((event) => ({ event, text: wordEvent(words, names, event) }));
  const scores = scoresOf(counts);
  const round = t('table.round', { round: view.round, rounds: tableSizeOf(view).rounds });
  const phase = t(`phase.${view.phase}`);
  const standings = scores.map((score, seat) => `${at(names, seat)}: ${wordScore(words, score)}`);

  return (
    <button
      type="button"
      className={styles.summary}
      style={variables({ players: scores.length })}
      aria-label={[round, phase, ...standings].join('. ')}
      data-summary
      data-crowded={scores.length > 3 || undefined}
      onClick={() => play.show({ of: 'standings' })}
    >
      <b className={styles.round}>
        <span key={round}>{round}</span>
      </b>
      {scores.map(({ total }, seat) => {
        const coming = incubatingPoints(at(counts.players, seat));
        return (
          <span
            key={seat}
            className={styles.score}
            style={variables({ owner: seatColor(seat) })}
            data-score={seat}
            data-acting={(!over && view.decision?.seat === seat) || undefined}
          >
            <Emblem seat={seat} size="1.1em" />
            <bdi>{at(names, seat)}</bdi>
            <b key={total}>{total}</b>
            {coming > 0 && <small key={`${total}+${coming}`}>+{coming}</small>}
          </span>
        );
      })}
      <span key={news.map(({ text }) => text).join()} className={styles.news} data-news>
        {news.map(({ event, text }, index) => (
          <span key={index} data-headline={isHeadline(event) || undefined}>
            {text}
          </span>
        ))}
      </span>
    </button>
  );
}

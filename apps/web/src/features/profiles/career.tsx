import type { Career as Played, HeadToHead } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import { LineChart, Section } from '../../components';
import styles from '../../components/sections.module.css';
import { useGameName } from '../../games';
import { pointsText } from '../ratings';
import { Rivals } from './rivals';

const toTenths = (average: number) => Math.round(average * 10) / 10;

/** One player's results, averages, rating and rivals in one game. */
export function Career({ career, rivals }: { career: Played; rivals: HeadToHead[] }) {
  const { game, results, averages, scoring, rating, chart } = career;
  const t = useTranslations('profile');
  const scoreText = useTranslations('score');
  const history = chart.map(({ points }) => points);
  const low = Math.floor((Math.min(...history) - 1) / 100) * 100;
  const high = Math.ceil((Math.max(...history) + 1) / 100) * 100;
  return (
    <Section title={useGameName(game)} help={t('results', results)}>
      {averages && (
        <div>
          {averages.players > 1 && (
            <p>
              {t('averagePlace', {
                place: toTenths(averages.place),
                of: toTenths(averages.players),
              })}
            </p>
          )}
          {averages.score !== null && (
            <p>
              {t('averageScore', {
                score: scoreText(scoring.unit, { score: toTenths(averages.score) }),
              })}{' '}
              {scoring.best === 'lowest' && (
                <span className={styles.aside}>{t('lowerIsBetter')}</span>
              )}
            </p>
          )}
        </div>
      )}
      {rating && (
        <p>
          <span className={styles.figure}>{t('rating', { points: pointsText(rating) })}</span>{' '}
          {rating.provisional && <span className={styles.aside}>{t('provisional')}</span>}
        </p>
      )}
      {history.length > 1 && (
        <LineChart
          label={t('chart', {
            count: history.length - 1,
            first: String(history[0]),
            last: String(history.at(-1)),
          })}
          lines={[{ name: '', color: 'var(--accent)', points: [...history.entries()] }]}
          ticks={[low, (low + high) / 2, high].map((y) => ({ y, text: String(y) }))}
        />
      )}
      <Rivals records={rivals} />
    </Section>
  );
}

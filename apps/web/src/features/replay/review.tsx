import type { Findings } from '@turnstone/contracts';
import { Button, FormError, seatColor } from '@turnstone/ui';
import { ChartLine } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { LineChart } from '../../components';
import { api, useMutation, useQuery, useSession } from '../../data';
import { useSideNames } from '../table-summary';
import { Finding, type FindingProps } from './finding';
import replayStyles from './replay.module.css';
import styles from './review.module.css';

const POLL_MS = 1000;

/** The hard bot's review of a finished game, or a button to request one. */
export function Review({ tableId: id, ...props }: FindingProps & { tableId: string }) {
  const t = useTranslations('review');
  const { ensureUser } = useSession();
  const [job, setJob] = useState<'polling' | 'ended'>();
  const polling = { refreshInterval: job === 'polling' ? POLL_MS : 0, refreshWhenHidden: true };
  const {
    data: review,
    errorText,
    refetch,
  } = useQuery('GET /api/tables/:id/review', { id }, polling);

  const isUnderWay = review?.status === 'waiting' || review?.status === 'running';
  if (isUnderWay !== (job === 'polling')) setJob(isUnderWay ? 'polling' : 'ended');
  // The server forgets a review that fails, so that it can be requested again.
  const failure = job === 'ended' && review?.status === 'none' ? t('failed') : undefined;

  const request = useMutation(async () => {
    await ensureUser();
    await api('POST /api/tables/:id/review', { params: { id } });
    refetch();
  });
  return (
    <section className={replayStyles.panel} aria-label={t('title')}>
      {review?.findings && <ReviewFindings findings={review.findings} {...props} />}
      {isUnderWay && (
        <label className={styles.progress}>
          {t(review.status)}
          <progress value={review.progress} />
        </label>
      )}
      {!review?.findings && !isUnderWay && (
        <Button tone="primary" onClick={request.trigger}>
          <ChartLine size={20} aria-hidden />
          {t('request')}
        </Button>
      )}
      <FormError>{request.errorText ?? errorText ?? failure}</FormError>
    </section>
  );
}

function ReviewFindings({
  findings: { chances, mistakes },
  ...props
}: FindingProps & { findings: Findings }) {
  const { replay, names, cursor, goTo } = props;
  const sideNames = useSideNames(replay.sides, names);
  const t = useTranslations('review');
  const format = useFormatter();
  const percent = (share: number) => format.number(share, { style: 'percent' });
  return (
    <>
      <h2 className={styles.heading}>{t('chances')}</h2>
      <LineChart
        label={t('chart')}
        lines={replay.sides.map(([seat = 0], side) => ({
          name: sideNames[side] ?? '',
          color: seatColor(seat),
          points: chances.map(({ seq, bySeat }) => [seq, bySeat[seat] ?? 0]),
        }))}
        ticks={[0, 0.5, 1].map((y) => ({ y, text: percent(y) }))}
        marker={cursor.seq}
        onPick={(seq) => goTo({ seq })}
      />
      <h2 className={styles.heading}>{t('mistakes')}</h2>
      {mistakes.length === 0 && <p>{t('noMistakes')}</p>}
      {mistakes.map((mistake) => (
        <Finding key={mistake.seq} mistake={mistake} {...props} />
      ))}
      <small className={styles.method}>{t('method')}</small>
    </>
  );
}

import type { Findings } from '@turnstone/contracts';
import { Button, FormError, seatColor } from '@turnstone/ui';
import { ChartLine } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { Suspense, useState } from 'react';
import { LineChart } from '../../components';
import { api, useMutation, useQuery, useSession } from '../../data';
import { WithMessages } from '../../games';
import { useSideNames } from '../table-summary';
import { Finding } from './finding';
import replayStyles from './replay.module.css';
import { CurrentDecision, SkillAndLuck } from './review-analysis';
import type { ReviewProps } from './review-props';
import { analysisTexts } from './review-texts';
import styles from './review.module.css';

const POLL_MS = 1000;
/** An analysis lists every mistake, and the rest wait behind a button. */
const FIRST_SHOWN = 6;

/** The hard bot's review of a finished game, or a button to request one. */
export function Review({ tableId: id, ...props }: ReviewProps & { tableId: string }) {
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
      {review?.findings && (
        <Suspense>
          <WithMessages of={analysisTexts}>
            <ReviewFindings findings={review.findings} {...props} />
          </WithMessages>
        </Suspense>
      )}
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
  findings: { chances, mistakes, analysis },
  ...props
}: ReviewProps & { findings: Findings }) {
  const { replay, names, cursor, goTo } = props;
  const sideNames = useSideNames(replay.sides, names);
  const t = useTranslations('review');
  const format = useFormatter();
  const ofAnalysis = useTranslations('analysis');
  const [shown, setShown] = useState(FIRST_SHOWN);
  const percent = (share: number) => format.number(share, { style: 'percent' });
  return (
    <>
      {analysis && <SkillAndLuck analysis={analysis} {...props} />}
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
      {analysis && <CurrentDecision analysis={analysis} {...props} />}
      <h2 className={styles.heading}>{t('mistakes')}</h2>
      {mistakes.length === 0 && <p>{t('noMistakes')}</p>}
      {mistakes.slice(0, shown).map((mistake) => (
        <Finding key={mistake.seq} mistake={mistake} {...props} />
      ))}
      {mistakes.length > shown && (
        <Button onClick={() => setShown(mistakes.length)}>
          {ofAnalysis('more', { count: mistakes.length - shown })}
        </Button>
      )}
      <small className={styles.method}>{analysis ? ofAnalysis('method') : t('method')}</small>
    </>
  );
}

import type { Findings } from '@turnstone/contracts';
import type { GameReplay } from '@turnstone/records';
import { Button, Emblem, FormError, seatColor } from '@turnstone/ui';
import { ChartLine } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import { LineChart } from '../../components';
import { api, useMutation, useQuery, useSession } from '../../data';
import type { TableContext } from '../table';
import replayStyles from './replay.module.css';
import styles from './review.module.css';
import type { GoTo, Cursor } from './use-cursor';

const POLL_MS = 1000;

interface Props {
  replay: GameReplay;
  names: string[];
  wording: TableContext['wording'];
  cursor: Cursor;
  goTo: GoTo;
}

/** The hard bot's review of a finished game, or a button to request one. */
export function Review({ tableId: id, ...props }: Props & { tableId: string }) {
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
  replay,
  names,
  wording,
  cursor,
  goTo,
}: Props & { findings: Findings }) {
  const t = useTranslations('review');
  const format = useFormatter();
  const percent = (share: number) => format.number(share, { style: 'percent' });
  return (
    <>
      <h2 className={styles.heading}>{t('chances')}</h2>
      <LineChart
        label={t('chart')}
        lines={names.map((name, seat) => ({
          name,
          color: seatColor(seat),
          points: chances.map(({ seq, bySeat }) => [seq, bySeat[seat] ?? 0]),
        }))}
        ticks={[0, 0.5, 1].map((y) => ({ y, text: percent(y) }))}
        marker={cursor.seq}
        onPick={(seq) => goTo({ seq })}
      />
      <h2 className={styles.heading}>{t('mistakes')}</h2>
      {mistakes.length === 0 && <p>{t('noMistakes')}</p>}
      {mistakes.map(({ seq, seat, played, better, cost }) => {
        const { view } = replay.momentAt(seq, seat);
        return (
          <button
            key={seq}
            className={styles.mistake}
            aria-pressed={cursor.seq === seq && cursor.better !== undefined}
            onClick={() => goTo({ seq, perspective: seat, better })}
          >
            <strong>
              <Emblem seat={seat} size={18} />
              {t('cost', { name: names[seat] ?? '', step: seq, cost: percent(cost) })}
            </strong>
            <span>{t('played', { action: wording.action(played, view) })}</span>
            <span>{t('better', { action: wording.action(better, view) })}</span>
          </button>
        );
      })}
      <small className={styles.method}>{t('method')}</small>
    </>
  );
}

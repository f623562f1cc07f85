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
import type { Go, Place } from './use-place';

const POLL_MS = 1000;

interface Props {
  replay: GameReplay;
  names: string[];
  wording: TableContext['wording'];
  place: Place;
  go: Go;
}

/** What the hard bot makes of a finished game, or a way to ask it. */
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
      {review?.findings && <Verdicts findings={review.findings} {...props} />}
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

function Verdicts({
  findings: { chances, mistakes },
  replay,
  names,
  wording,
  place,
  go,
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
        marker={place.seq}
        onPick={(seq) => go({ seq })}
      />
      <h2 className={styles.heading}>{t('mistakes')}</h2>
      {mistakes.length === 0 && <p>{t('noMistakes')}</p>}
      {mistakes.map(({ seq, seat, played, better, cost }) => {
        const { view } = replay.momentAt(seq, seat);
        return (
          <button
            key={seq}
            className={styles.mistake}
            aria-pressed={place.seq === seq && place.better !== undefined}
            onClick={() => go({ seq, eyes: seat, better })}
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

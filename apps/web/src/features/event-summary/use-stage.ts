import type { EventSummary } from '@turnstone/contracts';
import { useFormatter, useTranslations } from 'next-intl';
import { useMoment } from './use-moment';

/** How far an event has come, such as "Round 2", or the day on which it ended. */
export function useStage({ round, nextRoundAt, finishedAt }: EventSummary): string {
  const t = useTranslations('eventSummary');
  const format = useFormatter();
  const moment = useMoment();
  if (finishedAt) return format.dateTime(new Date(finishedAt), { dateStyle: 'medium' });
  if (round > 0) return t('round', { round });
  return nextRoundAt ? t('starts', { time: moment(nextRoundAt) }) : t('open');
}

import { MINUTE_MS, type TableEvent } from '@turnstone/contracts';
import { Button } from '@turnstone/ui';
import { X } from 'lucide-react';
import { useFormatter, useNow, useTranslations } from 'next-intl';
import { useState } from 'react';
import { Banner } from '../../components';
import { useQuery } from '../../data';

/** Warns that the round's time is nearly up: in its last tenth, and for two minutes at least. */
export default function DeadlineBanner({ event }: { event: TableEvent }) {
  const t = useTranslations();
  const format = useFormatter();
  const now = useNow({ updateInterval: 5000 }).getTime();
  const [dismissed, setDismissed] = useState<string>();
  // To watch the event would bring all of it after each result, in the middle of a game.
  const { data } = useQuery(
    'GET /api/events/:event',
    { event: event.id },
    { refreshInterval: MINUTE_MS },
  );

  const round = data?.rounds[event.round - 1];
  if (!round?.deadline || round.deadline === dismissed) return null;
  const { deadline, startedAt } = round;
  const due = Date.parse(deadline);
  if (due - now > Math.max(2 * MINUTE_MS, (due - Date.parse(startedAt)) / 10)) return null;
  const time = format.dateTime(due, { weekday: 'long', hour: 'numeric', minute: '2-digit' });
  return (
    <Banner tone="question" text={t('atEvent.stops', { time })}>
      <Button tone="quiet" aria-label={t('visit.dismiss')} onClick={() => setDismissed(deadline)}>
        <X size={20} aria-hidden />
      </Button>
    </Banner>
  );
}

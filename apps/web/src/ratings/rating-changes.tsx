import { Complaint } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { api } from '../site/server';
import { useLoaded } from '../site/use-loaded';
import { changeText } from './points';

/** What a rated game did to its players' ratings. */
export function RatingChanges({ tableId: id, names }: { tableId: string; names: string[] }) {
  const t = useTranslations('ratings');
  const { value, failure } = useLoaded(
    useCallback(() => api('GET /api/tables/:id/ratings', { params: { id } }), [id]),
  );
  const changes = value?.changes.map(
    ({ seat, points, change }) => `${names[seat] ?? ''} ${points} (${changeText(change)})`,
  );
  if (failure) return <Complaint>{failure}</Complaint>;
  return (
    <p>
      {changes?.length === 0
        ? t('didNotCount')
        : t('changes', { list: changes?.join(', ') ?? '…' })}
    </p>
  );
}

import { FormError } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useCallback } from 'react';
import { api, useLoaded } from '../../data';
import { changeText } from './points';

/** What a rated game did to its players' ratings. */
export function RatingChanges({ tableId: id, names }: { tableId: string; names: string[] }) {
  const t = useTranslations('ratings');
  const format = useFormatter();
  const { value, failure } = useLoaded(
    useCallback(() => api('GET /api/tables/:id/ratings', { params: { id } }), [id]),
  );
  const changes = value?.changes.map(
    ({ seat, points, change }) => `${names[seat] ?? ''} ${points} (${changeText(change)})`,
  );
  if (failure) return <FormError>{failure}</FormError>;
  const unchanged = value?.unchanged ?? [];
  const reasons = [...new Set(unchanged.map(({ why }) => why))].map((reason) => {
    const who = unchanged.flatMap(({ seat, why }) => (why === reason ? (names[seat] ?? '') : []));
    return t(`unchanged.${reason}`, { names: format.list(who) });
  });
  const moved = changes?.length !== 0 && t('changes', { list: changes?.join(', ') ?? '…' });
  const lines = moved ? [moved, ...reasons] : reasons;
  return (lines.length > 0 ? lines : [t('didNotCount')]).map((line) => <p key={line}>{line}</p>);
}

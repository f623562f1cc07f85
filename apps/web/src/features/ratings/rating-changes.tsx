import { FormError } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useQuery } from '../../data';
import { changeText } from './points';

/** What a rated game did to its players' ratings. */
export function RatingChanges({ tableId: id, names }: { tableId: string; names: string[] }) {
  const t = useTranslations('ratings');
  const format = useFormatter();
  const { data, errorText } = useQuery('GET /api/tables/:id/ratings', { id });
  const changes = data?.changes.map(
    ({ seat, points, change }) => `${names[seat] ?? ''} ${points} (${changeText(change)})`,
  );
  if (errorText) return <FormError>{errorText}</FormError>;
  const unchanged = data?.unchanged ?? [];
  const reasons = [...new Set(unchanged.map(({ why }) => why))].map((reason) => {
    const who = unchanged.flatMap(({ seat, why }) => (why === reason ? (names[seat] ?? '') : []));
    return t(`unchanged.${reason}`, { names: format.list(who) });
  });
  const moved = changes?.length !== 0 && t('changes', { list: changes?.join(', ') ?? '…' });
  const lines = moved ? [moved, ...reasons] : reasons;
  return (lines.length > 0 ? lines : [t('didNotCount')]).map((line) => <p key={line}>{line}</p>);
}

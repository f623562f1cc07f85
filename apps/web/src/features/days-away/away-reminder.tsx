import { buttonClass } from '@turnstone/ui';
import { TreePalm } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useDaysAway } from './use-days-away';

/** While the user is away, a link to where they can come back. It takes the place of `children`. */
export function AwayReminder(props: { onFollow?: () => void; children?: ReactNode }) {
  const t = useTranslations('daysAway');
  const { until } = useDaysAway();
  if (!until) return props.children;
  return (
    <Link href="/account" className={buttonClass()} prefetch={false} onClick={props.onFollow}>
      <TreePalm size={20} aria-hidden />
      {t('until', { until })}
    </Link>
  );
}

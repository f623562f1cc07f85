import { Button, buttonClass } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import styles from './table.module.css';

/** How long a result is shown. Time in a pocket or behind another tab does not count. */
const RESULT_SECONDS = 10;

/** The way from an event's finished game to its page. */
export function BackToStandings({ eventId, byItself }: { eventId: string; byItself: boolean }) {
  const t = useTranslations('atEvent');
  const router = useRouter();
  const path = `/e/${eventId}`;
  const [seconds, setSeconds] = useState(byItself ? RESULT_SECONDS : null);
  const isLeaving = seconds !== null;

  useEffect(() => {
    if (!isLeaving) return;
    const timer = setInterval(() => {
      if (!document.hidden) setSeconds((left) => left && left - 1);
    }, 1000);
    return () => clearInterval(timer);
  }, [isLeaving]);

  useEffect(() => {
    if (seconds === 0) router.push(path);
  }, [seconds, router, path]);

  return (
    <div className={styles.menu}>
      <Link href={path} className={buttonClass('primary')} prefetch={false}>
        {isLeaving ? t('leaving', { seconds }) : t('back')}
      </Link>
      {isLeaving && <Button onClick={() => setSeconds(null)}>{t('stay')}</Button>}
    </div>
  );
}

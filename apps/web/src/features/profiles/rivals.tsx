import type { HeadToHead } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { RowText } from '../../components';
import styles from '../../components/sections.module.css';
import { useSession } from '../../data';

/** How a player was placed against each rival, in one game. */
export function Rivals({ records }: { records: HeadToHead[] }) {
  const t = useTranslations('profile');
  const { user } = useSession();
  if (records.length === 0) return null;
  return (
    <div>
      <h3>{t('headToHead')}</h3>
      <ul className={styles.rows}>
        {records.map(({ rival, ahead, level, behind }) => (
          <li key={rival.id}>
            <Link href={`/players/${rival.id}`} className={styles.row} prefetch={false}>
              <RowText note={t('record', { ahead, level, behind })}>
                {rival.id === user?.id ? t('againstYou') : <bdi>{rival.name}</bdi>}
              </RowText>
              <span className={styles.figure} aria-hidden>
                {ahead}–{behind}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

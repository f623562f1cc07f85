import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { bidiIsolate } from '../table-summary';
import styles from './members.module.css';
import { OnlineDot } from './online-dot';
import { useOnline } from './use-online';

const REFRESH_MS = 30_000;
const NAMED = 8;

/** One line for the lobby, which keeps its height while it loads. */
export function WhoIsOnline() {
  const t = useTranslations('lobby');
  const { data } = useOnline(REFRESH_MS, NAMED);
  const names = data?.players.map(({ player }) => bidiIsolate(player.name)) ?? [];
  return (
    <p className={styles.line}>
      {data && (
        <>
          <Link href="/members" prefetch={false}>
            <OnlineDot online={data.count > 0} />
            {t('online', { count: data.count })}
          </Link>
          <span>{[...names, ...(data.count > names.length ? ['…'] : [])].join(', ')}</span>
        </>
      )}
    </p>
  );
}

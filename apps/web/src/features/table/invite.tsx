import { TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import useSWRImmutable from 'swr/immutable';
import { CopyButton } from '../../components';
import { useSharedOrigin } from '../../data';
import styles from './waiting-room.module.css';

/** A table's link, to copy or to scan. */
export function Invite({ tableId, label }: { tableId: string; label: string }) {
  const t = useTranslations('invite');
  const origin = useSharedOrigin();
  const link = `${origin}/t/${tableId}`;

  // If this fails, the link is still there.
  const { data: picture } = useSWRImmutable(link, qrCodeOf, { shouldRetryOnError: false });

  return (
    <div className={styles.invite}>
      <div className={styles.code}>{picture && <img src={picture} alt={t('code')} />}</div>
      <div className={styles.link}>
        <TextField label={label} value={link} readOnly onFocus={({ target }) => target.select()} />
        <CopyButton text={link} label={t('copy')} done={t('copied')} />
      </div>
    </div>
  );
}

async function qrCodeOf(link: string): Promise<string> {
  const { toString } = await import('qrcode');
  return `data:image/svg+xml,${encodeURIComponent(await toString(link, { type: 'svg', margin: 3 }))}`;
}

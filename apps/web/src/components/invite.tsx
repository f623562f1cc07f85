import { TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import useSWRImmutable from 'swr/immutable';
import { useSharedOrigin } from '../data';
import { CopyButton } from './copy-button';
import styles from './invite.module.css';

/** The link to a page of the site, to copy or to scan. On a TV it is only to scan. */
export function Invite({ path, label, onTv }: { path: string; label: string; onTv?: boolean }) {
  const t = useTranslations('invite');
  const origin = useSharedOrigin();
  const link = origin && origin + path;
  return (
    <div className={styles.invite} data-tv={onTv || undefined}>
      <QrCode link={link} />
      <div className={styles.link}>
        <TextField label={label} value={link} readOnly onFocus={({ target }) => target.select()} />
        {!onTv && <CopyButton text={link} label={t('copy')} done={t('copied')} />}
      </div>
    </div>
  );
}

/** It is as wide as `--qr-size`. If it can't be drawn, it stays blank. */
export function QrCode({ link }: { link: string }) {
  const t = useTranslations('invite');
  const { data: picture } = useSWRImmutable(link, qrCodeOf, { shouldRetryOnError: false });
  return <div className={styles.code}>{picture && <img src={picture} alt={t('code')} />}</div>;
}

async function qrCodeOf(link: string): Promise<string> {
  const { toString } = await import('qrcode');
  return `data:image/svg+xml,${encodeURIComponent(await toString(link, { type: 'svg', margin: 3 }))}`;
}

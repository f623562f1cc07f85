import { Button, buttonClass } from '@turnstone/ui';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import styles from './toast.module.css';

interface Props {
  text: string;
  tablePath: string | undefined;
  /** Shows it even over a game. */
  urgent?: boolean;
  onClose: () => void;
}

/** News of a table, which floats over any page. */
export function Toast({ text, tablePath, urgent, onClose }: Props) {
  const t = useTranslations();
  return (
    <aside className={styles.toast} data-urgent={urgent} aria-label={t('inbox.new')}>
      <p role="alert">{text}</p>
      {tablePath && (
        <Link href={tablePath} className={buttonClass('primary')} prefetch={false}>
          {t('inbox.toTable')}
        </Link>
      )}
      <Button tone="quiet" aria-label={t('ui.close')} onClick={onClose}>
        <X aria-hidden />
      </Button>
    </aside>
  );
}

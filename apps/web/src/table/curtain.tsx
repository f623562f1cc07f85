import { Button, Emblem } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import type { Sitting } from './sitting';
import styles from './table.module.css';

/** Stands in for the board while a shared device changes hands. */
export function Curtain({ sitting, seat }: { sitting: Sitting; seat: number }) {
  const t = useTranslations('curtain');
  const name = sitting.names[seat] ?? '';
  return (
    <div className={styles.curtain}>
      <Emblem seat={seat} size={88} />
      <h2>{t('title', { name })}</h2>
      <p>{t('help')}</p>
      <Button
        tone="primary"
        autoFocus
        data-ready
        onClick={() => void sitting.live.lookThrough(seat)}
      >
        {t('ready', { name })}
      </Button>
    </div>
  );
}

import { Button, Emblem } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import styles from './table.module.css';

/** Focuses the heading, not the button, so that an extra key press can't reveal the next hand. */
const takeFocus = (heading: HTMLElement | null) => heading?.focus({ preventScroll: true });

/** Hides the board while a shared device is passed on. */
export function Curtain({
  seat,
  name,
  onReady,
}: {
  seat: number;
  name: string;
  onReady: () => void;
}) {
  const t = useTranslations('curtain');
  return (
    <div className={styles.curtain}>
      <Emblem seat={seat} size={88} />
      <h2 ref={takeFocus} tabIndex={-1}>
        {t('title', { name })}
      </h2>
      <p>{t('help')}</p>
      <Button tone="primary" data-ready onClick={onReady}>
        {t('ready', { name })}
      </Button>
    </div>
  );
}

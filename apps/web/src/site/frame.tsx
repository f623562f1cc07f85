import { Button } from '@turnstone/ui';
import { Settings2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { AccountButton } from '../account/account-button';
import { Bell } from '../notifications/bell';
import styles from './frame.module.css';
import { PreferencesDialog } from './preferences-dialog';

interface Props {
  /** Names the tab. */
  title?: string;
  /** Whether the tab should call its reader back. */
  calling?: boolean;
  /** Shown in the header, between the site's name and its buttons. */
  heading?: string;
  children: ReactNode;
}

/** The frame of every page. */
export function Frame({ title, calling, heading, children }: Props) {
  const t = useTranslations('site');
  const [adjusting, setAdjusting] = useState(false);
  const tab = [calling && `● ${t('yourTurn')}`, title, 'Turnstone'].filter(Boolean).join(' · ');
  return (
    <>
      <title>{tab}</title>
      <link rel="icon" type="image/svg+xml" href={calling ? '/icon-turn.svg' : '/icon.svg'} />
      <header className={styles.header} data-titled={heading && ''}>
        <Link href="/" className={styles.home} aria-label={t('home')} prefetch={false}>
          <img src="/icon.svg" alt="" width={32} height={32} />
          <span>Turnstone</span>
        </Link>
        {heading && <h1>{heading}</h1>}
        <div className={styles.buttons}>
          <Button tone="quiet" aria-label={t('preferences')} onClick={() => setAdjusting(true)}>
            <Settings2 aria-hidden />
          </Button>
          <Bell />
          <AccountButton />
        </div>
      </header>
      <main>{children}</main>
      {adjusting && <PreferencesDialog onClose={() => setAdjusting(false)} />}
    </>
  );
}

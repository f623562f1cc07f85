import { buttonClass } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Frame } from './frame';
import styles from './states.module.css';

/** A page that has nothing to show, with the reason and a way out. */
export function ErrorPage(props: { title: string; children: ReactNode }) {
  const t = useTranslations('site');
  return (
    <Frame title={props.title}>
      <div className={styles.state}>
        <img src="/icon.svg" alt="" width={72} height={72} />
        <h1>{props.title}</h1>
        <p>{props.children}</p>
        <Link href="/" className={buttonClass('primary')}>
          {t('toLobby')}
        </Link>
      </div>
    </Frame>
  );
}

import type { Problem } from '@turnstone/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useConnectionState, useProblemText } from '../data';
import styles from './banners.module.css';

/**
 * Floats over the page, to avoid layout shift. It adds its own banner while the site is offline.
 */
export function Banners({ problem, children }: { problem?: Problem; children?: ReactNode }) {
  const t = useTranslations('site');
  const problemText = useProblemText();
  const link = useConnectionState();
  const reason = link?.status === 'offline' ? link.problem : problem;
  const trouble = reason ? problemText(reason) : link?.status === 'offline' && t('offline');
  return (
    <div className={styles.banners}>
      {trouble && <Banner tone="trouble" text={trouble} />}
      {children}
    </div>
  );
}

export function Banner(props: {
  tone: 'trouble' | 'question';
  text: string;
  /** For a text that changes too often to be read out. */
  quiet?: boolean;
  children?: ReactNode;
}) {
  return (
    <div className={styles.banner} data-tone={props.tone}>
      <p role={props.quiet ? undefined : 'alert'}>{props.text}</p>
      {props.children}
    </div>
  );
}

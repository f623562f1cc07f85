import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { createContext, use, type ReactNode } from 'react';
import styles from './frame.module.css';
import { SiteNav } from './site-nav';

/** What the shell puts at the end of every page's header. */
export const HeaderSlot = createContext<ReactNode>(null);

/** How many correspondence games wait for the user. Every tab's title starts with it. */
export const TurnsOwed = createContext(0);

interface Props {
  /** The title of the browser tab. */
  title?: string;
  /** Marks the tab's title and icon, to show that it is the user's turn. */
  yourTurn?: boolean;
  /** Shown in the header, between the site's name and its buttons. */
  heading?: string;
  /** Adds the links to the site's main pages. A page that needs its whole height does without. */
  nav?: boolean;
  children: ReactNode;
}

/** The frame of every page. */
export function Frame({ title, yourTurn, heading, nav, children }: Props) {
  const t = useTranslations('site');
  const buttons = use(HeaderSlot);
  const turns = use(TurnsOwed);
  const tab = [yourTurn && `● ${t('yourTurn')}`, title, 'Turnstone'].filter(Boolean).join(' · ');
  return (
    <>
      <title>{turns > 0 ? `(${turns}) ${tab}` : tab}</title>
      <link rel="icon" type="image/svg+xml" href={yourTurn ? '/icon-turn.svg' : '/icon.svg'} />
      <header className={styles.header} data-titled={heading && ''}>
        <Link href="/" className={styles.home} aria-label={t('home')} prefetch={false}>
          <img src="/icon.svg" alt="" width={32} height={32} />
          <span>Turnstone</span>
        </Link>
        {heading && <h1>{heading}</h1>}
        {nav && <SiteNav />}
        <div className={styles.buttons}>{buttons}</div>
      </header>
      <main>{children}</main>
    </>
  );
}

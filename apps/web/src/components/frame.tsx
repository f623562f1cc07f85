import { Pin } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { createContext, use, type ReactNode } from 'react';
import { useClub } from '../data';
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
  /** Adds the links to the main pages, and the club's notice. A board needs the height for itself. */
  nav?: boolean;
  children: ReactNode;
}

/** The frame of every page. */
export function Frame({ title, yourTurn, heading, nav, children }: Props) {
  const t = useTranslations('site');
  const buttons = use(HeaderSlot);
  const turns = use(TurnsOwed);
  const { name, logo, notice } = useClub();
  const icon = logo?.url ?? '/icon.svg';
  const tab = [yourTurn && `● ${t('yourTurn')}`, title, name].filter(Boolean).join(' · ');
  return (
    <>
      <title>{turns > 0 ? `(${turns}) ${tab}` : tab}</title>
      <link rel="icon" href={yourTurn ? '/icon-turn.svg' : icon} />
      <link rel="apple-touch-icon" href={logo?.url ?? '/icon-192.png'} />
      <header className={styles.header} data-titled={heading && ''}>
        <Link href="/" className={styles.home} aria-label={t('home', { name })} prefetch={false}>
          <img src={icon} alt="" width={32} height={32} />
          <span dir="auto">{name}</span>
        </Link>
        {heading && <h1>{heading}</h1>}
        {nav && <SiteNav />}
        <div className={styles.buttons}>{buttons}</div>
      </header>
      <main>
        {nav && notice && (
          <p role="note" className={styles.notice}>
            <Pin size={18} aria-hidden />
            <span dir="auto">{notice}</span>
          </p>
        )}
        {children}
      </main>
    </>
  );
}

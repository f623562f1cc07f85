import { MINUTE_MS, type ClubEvent } from '@turnstone/contracts';
import { Megaphone } from 'lucide-react';
import { useFormatter, useNow, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Banners, QrCode } from '../../components';
import { useClub, useSharedOrigin } from '../../data';
import { useGameName } from '../../games';
import { Countdown } from '../events';
import styles from './tv.module.css';

interface Props {
  event: ClubEvent | undefined;
}

/** What surrounds every board: the event, the way to join, the time and the notices. */
export function Screen(props: Props & { unknownCode: string | undefined; children: ReactNode }) {
  const { event, unknownCode, children } = props;
  const t = useTranslations('tv');
  const club = useClub();
  const game = useGameName(event?.game ?? '');
  const { link, address, call } = useWayIn(event);
  const stage = useStage(event);
  const notices = [
    unknownCode && t('unknownCode', { code: unknownCode }),
    event?.notice,
    club.notice,
  ];

  return (
    <main className={styles.screen}>
      <title>{`${t('title')} · ${club.name}`}</title>
      <link rel="icon" href={club.logo?.url ?? '/icon.svg'} />
      <header>
        <img src={club.logo?.url ?? '/icon.svg'} alt="" />
        <h1 dir="auto">{event?.name ?? club.name}</h1>
        {event && <p>{[game, stage].filter(Boolean).join(' · ')}</p>}
      </header>
      {children}
      <div className={styles.wayIn}>
        <h2>{call}</h2>
        <QrCode key={link} link={link} />
        {event && <strong className={styles.code}>{event.id}</strong>}
        <p className={styles.address}>{address}</p>
        {event && <Timing event={event} />}
      </div>
      <Notice text={notices.filter(Boolean).join(' · ')} />
      <Banners />
    </main>
  );
}

/** The same in one line, above a game. */
export function Strip({ event }: Props) {
  const club = useClub();
  const { address, call } = useWayIn(event);
  const stage = useStage(event);
  return (
    <aside className={styles.strip}>
      <strong dir="auto">{event?.name ?? club.name}</strong>
      <span>{stage}</span>
      <Notice text={event?.notice ?? club.notice} />
      <span className={styles.stripAddress}>
        {call} <b>{address}</b>
      </span>
    </aside>
  );
}

function Notice({ text }: { text: string }) {
  if (!text) return null;
  return (
    <p role="note" className={styles.notice}>
      <Megaphone aria-hidden />
      <span dir="auto">{text}</span>
    </p>
  );
}

/** When the round ends or the next starts. */
function Timing({ event }: { event: ClubEvent }) {
  const t = useTranslations('tv.timing');
  const format = useFormatter();
  const now = useNow({ updateInterval: MINUTE_MS });
  if (event.status === 'finished') return null;

  const round = event.rounds.at(-1);
  const running = round?.tables.filter(({ result }) => !result).length ?? 0;
  const due = running > 0 ? round?.deadline : event.nextRoundAt;
  const next = event.rounds.length + 1;
  if (!due) {
    return (
      <p className={styles.timing}>
        {running > 0 ? t('running', { count: running }) : t('soon', { round: next })}
      </p>
    );
  }
  const date = new Date(due);
  const isToday = date.toDateString() === now.toDateString();
  const time = format.dateTime(date, {
    hour: 'numeric',
    minute: '2-digit',
    ...(!isToday && { day: 'numeric', month: 'short' }),
  });
  return (
    <p className={styles.timing}>
      {running > 0 ? t('stops', { time }) : t('starts', { round: next, time })}
      <Countdown to={due} />
    </p>
  );
}

function useStage(event: ClubEvent | undefined): string {
  const t = useTranslations('tv');
  if (event?.status !== 'playing') return '';
  return t('stage', { round: event.rounds.length, of: event.plannedRounds });
}

function useWayIn(event: ClubEvent | undefined) {
  const t = useTranslations('tv.call');
  const link = useSharedOrigin() + (event ? `/e/${event.id}` : '');
  const mayJoin =
    event?.status === 'open' || (event?.status === 'playing' && event.format !== 'knockout');
  return {
    link,
    address: link.replace(/^https?:\/\//, ''),
    call: t(event ? (mayJoin ? 'join' : 'follow') : 'play'),
  };
}

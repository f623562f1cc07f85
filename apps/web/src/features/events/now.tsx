import { Button, buttonClass, FormError } from '@turnstone/ui';
import { Megaphone, Trophy } from 'lucide-react';
import { useNow, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useId } from 'react';
import { api, useMutation } from '../../data';
import { useMoment } from '../event-summary';
import { Countdown } from './countdown';
import { Entry } from './entry';
import { isLastRound, runningTableOf, runningTables, useEventContext } from './event-context';
import styles from './event.module.css';
import { OrganiserTools } from './organiser-tools';

/** The top of the page: the notice, where the event stands, and what the reader can do about it. */
export function Now() {
  const t = useTranslations('events.now');
  const { event, own, organises } = useEventContext();
  const heading = useId();
  const table = runningTableOf(event, own);
  return (
    <section className={styles.now} aria-labelledby={heading}>
      <div className={styles.notice} role="status">
        {event.notice && (
          <>
            <Megaphone role="img" aria-label={t('notice')} />
            <p dir="auto">{event.notice}</p>
          </>
        )}
      </div>
      <div className={styles.stage}>
        <div>
          <h2 id={heading} aria-live="polite">
            <Headline />
          </h2>
          <WhatNext />
        </div>
        <div className={styles.part}>
          {table && (
            <Link href={`/t/${table.id}`} className={buttonClass('primary')} prefetch={false}>
              {t('toMyTable')}
            </Link>
          )}
          <StartButton />
          <Entry />
        </div>
      </div>
      {organises && event.status !== 'finished' && <OrganiserTools />}
    </section>
  );
}

/** More winners than this are counted, and not named. */
const MOST_NAMED = 4;

function Headline() {
  const t = useTranslations('events.now');
  const { event, namesOf } = useEventContext();
  const { status, round, plannedRounds: of, standings } = event;
  if (status === 'open') return t('open');
  if (status === 'playing') return t(runningTables(event)[0] ? 'round' : 'between', { round, of });
  const winners = standings.filter(({ rank }) => rank === 1).map(({ playerId }) => playerId);
  const count = winners.length;
  return (
    <>
      <Trophy aria-hidden />
      {count > MOST_NAMED
        ? t('manyWin', { count })
        : t('won', { names: namesOf(...winners), count })}
    </>
  );
}

function WhatNext() {
  const t = useTranslations('events.now');
  const moment = useMoment();
  const { event, organises } = useEventContext();
  const { finishedAt, nextRoundAt, breakMinutes, anyoneMayStartAt } = event;
  if (finishedAt) return <p>{t('finished', { time: moment(finishedAt) })}</p>;

  const round = event.round + 1;
  const running = runningTables(event).length;
  const deadline = running > 0 ? event.rounds.at(-1)?.deadline : null;
  const timed = (key: string, at: string) => (
    <p>
      {t.rich(key, {
        round,
        time: moment(at),
        countdown: () => (
          <strong>
            <Countdown to={at} />
          </strong>
        ),
      })}
    </p>
  );
  const next = () => {
    if (running > 0 && isLastRound(event)) return <p>{t('lastRound')}</p>;
    if (nextRoundAt) return timed('startsAt', nextRoundAt);
    if (round > 1 && breakMinutes !== null)
      return <p>{t('afterBreak', { round, breakMinutes })}</p>;
    if (running > 0) return null;
    return <p>{t(organises ? 'youStart' : 'organiserStarts', { round })}</p>;
  };
  return (
    <>
      {running > 0 && <p>{t('running', { count: running })}</p>}
      {deadline && timed('deadline', deadline)}
      {next()}
      {anyoneMayStartAt && !organises && <p>{t('anyone', { time: moment(anyoneMayStartAt) })}</p>}
    </>
  );
}

function StartButton() {
  const t = useTranslations('events.now');
  const { event, own, organises, params, show } = useEventContext();
  const now = useNow({ updateInterval: 5000 }).getTime();
  const round = event.round + 1;
  const { trigger, busy, errorText } = useMutation(() =>
    show(api('POST /api/events/:event/rounds', { params, body: { round } })),
  );
  const { status, anyoneMayStartAt: from, nextRoundAt } = event;
  const mayStart = organises || (own?.out === null && from !== null && Date.parse(from) <= now);
  if (!mayStart || status === 'finished' || runningTables(event).length > 0) return null;
  return (
    <>
      <Button
        tone={nextRoundAt ? 'plain' : 'primary'}
        aria-disabled={busy}
        onClick={() => trigger()}
      >
        {t(nextRoundAt ? 'startEarly' : 'start', { round })}
      </Button>
      <FormError>{errorText}</FormError>
    </>
  );
}

import { overdue, type TableEvent } from '@turnstone/contracts';
import { Button, buttonClass } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { Banner, Banners } from '../../components';
import { useConnectionState, useProblemText } from '../../data';
import { useReasonText } from './orders';
import { mayClaimWin } from './resigning';
import type { TableContext } from './table-context';
import type { HintState } from './use-hint';
import type { Moves, Refused, SendCommand } from './use-moves';
import { useSiteTime } from './use-site-time';

interface Props {
  context: TableContext;
  command: SendCommand;
}

/** A table's banners: refusals, offers, and prompts about paused games and late players. */
export function TableBanners({
  context,
  command,
  refused,
  hint,
  children,
}: Props & { refused: Refused | undefined; hint: HintState; children: ReactNode }) {
  const problemText = useProblemText();
  const reasonText = useReasonText(context);
  const { table, own, problem } = context;
  const hasResigned =
    !table.result &&
    table.viewer !== 'spectator' &&
    table.course.seats[table.viewer]?.resigned &&
    own.length === 0;
  const why = refused?.problem;
  const reason = why && (why.kind ? reasonText(why) : problemText(why));
  return (
    <Banners problem={problem}>
      {reason && why.code !== problem?.code && (
        <Banner key={refused.id} tone="trouble" text={reason} />
      )}
      {own.length > 0 && !table.result && (
        <>
          <Interruption context={context} command={command} />
          <OverduePlayer context={context} command={command} />
          <Offer context={context} command={command} />
          {children}
        </>
      )}
      {hint.errorText && <Banner tone="trouble" text={hint.errorText} />}
      {hasResigned && <Resigned event={table.event} />}
    </Banners>
  );
}

export function StoppedOrders({
  context,
  moves,
  openOrders,
}: {
  context: TableContext;
  moves: Moves;
  openOrders: () => void;
}) {
  const t = useTranslations('orders');
  const reasonText = useReasonText(context);
  const stopped = context.table.orders?.stopped ?? [];
  const [first] = stopped;
  if (!first) return null;
  return (
    <Banner
      tone="question"
      text={t('haveStopped', { count: stopped.length, reason: reasonText(first.reason) })}
    >
      <Button onClick={openOrders}>{t('button')}</Button>
      <Button onClick={() => moves.changeOrders({})}>{t('seen')}</Button>
    </Banner>
  );
}

function Resigned({ event }: { event: TableEvent | undefined }) {
  const t = useTranslations();
  const [watching, setWatching] = useState(false);
  if (watching) return null;
  return (
    <Banner tone="question" text={t('questions.youResigned')}>
      <Button onClick={() => setWatching(true)}>{t('lobby.call.other.playing')}</Button>
      <Link href={event ? `/e/${event.id}` : '/'} className={buttonClass()} prefetch={false}>
        {t(event ? 'atEvent.back' : 'site.toLobby')}
      </Link>
    </Banner>
  );
}

function Interruption({ context: { table, own }, command }: Props) {
  const t = useTranslations('questions');
  if (table.course.paused) {
    return (
      <Banner tone="trouble" text={t('paused')}>
        <Button onClick={() => command('resume')}>{t('resume')}</Button>
      </Banner>
    );
  }
  if (!own.some((seat) => table.course.seats[seat]?.standIn)) return null;
  return (
    <Banner tone="question" text={t('standingIn')}>
      <Button tone="primary" onClick={() => command('take-back')}>
        {t('takeBack')}
      </Button>
    </Banner>
  );
}

function OverduePlayer({ context, command }: Props) {
  const t = useTranslations('questions');
  const { table, own, names, presence } = context;
  const now = useSiteTime(context, 1000);
  const isOnline = useConnectionState()?.status === 'online';
  const [late] = table.toAct.flatMap((seat) => {
    const why = overdue(table, seat, presence.goneSince[seat] ?? null, now);
    return why ? [{ seat, why, name: names[seat] ?? '' }] : [];
  });
  // While offline, the page can't know who has moved.
  if (!late || !isOnline || context.problem) return null;
  // At an event, the server acts on a timeout by itself.
  if (table.event && late.why === 'time') return null;
  if (own.includes(late.seat)) {
    return late.why === 'time' && <Banner tone="trouble" text={t('youAreOutOfTime')} />;
  }
  return (
    <Banner tone="question" text={t(`overdue.${late.why}`, { name: late.name })}>
      <Button onClick={() => command('stand-in')}>{t('standIn')}</Button>
      {!table.event && mayClaimWin(table, own, late.seat) && (
        <Button onClick={() => command('claim-win')}>{t('claimWin')}</Button>
      )}
    </Banner>
  );
}

function Offer({ context: { table, own, names }, command }: Props) {
  const t = useTranslations('questions');
  const format = useFormatter();
  const wantsToEnd = (seat: number) => table.course.seats[seat]?.wantsToEnd;
  const offering = names.filter((_, seat) => wantsToEnd(seat));
  if (offering.length === 0) return null;

  const agreed = own.some(wantsToEnd);
  const offer = { names: format.list(offering), count: offering.length };
  return (
    <Banner tone="question" text={agreed ? t('youOffered') : t('offered', offer)}>
      {!agreed && (
        <Button onClick={() => command('offer-end', undefined, { agrees: true })}>
          {t('agree')}
        </Button>
      )}
      <Button onClick={() => command('decline-end')}>{t(agreed ? 'withdraw' : 'decline')}</Button>
    </Banner>
  );
}

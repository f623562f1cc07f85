import type { CommandType } from '@turnstone/contracts';
import { Button, buttonClass, Choice, Dialog } from '@turnstone/ui';
import { Ellipsis, Lightbulb, Repeat, Trophy, Volume2, VolumeOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { lazy, Suspense, useState } from 'react';
import { onDemand } from '../../components';
import { usePreferences } from '../../data';
import { listingOf } from '../../games';
import { consequenceOfResigning } from './resigning';
import type { TableContext } from './table-context';
import styles from './table.module.css';
import type { HintState } from './use-hint';
import type { SendCommand } from './use-moves';

// If it can't be loaded just now, the rest of the menu must still work.
const MenuFooter = lazy(() => import('./menu-footer').catch(() => ({ default: NotLoaded })));

const NoteDialog = onDemand(async () => (await import('./note-dialog')).NoteDialog);

const PACES = ['slow', 'normal', 'fast'] as const;

function NotLoaded() {
  return <p>{useTranslations('site')('cannotLoad')}</p>;
}

interface Props {
  context: TableContext;
  command: SendCommand;
}

interface ExitOption {
  type: CommandType;
  seat?: number;
  label: string;
  /** Set if it can't be taken back, and so is confirmed first. */
  warning?: string;
}

export function Controls({
  context,
  command,
  hint,
  onOrders,
  onScores,
}: Props & { hint: HintState; onOrders: (() => void) | undefined; onScores: () => void }) {
  const { table, own } = context;
  const t = useTranslations('controls');
  const { sound, setSound } = usePreferences();
  const [open, setOpen] = useState<'menu' | 'note'>();
  const close = () => setOpen(undefined);

  return (
    <div className={styles.controls}>
      {!table.result && !table.rated && !table.event && own.length > 0 && (
        <Button aria-disabled={hint.busy || table.decisionId === null} onClick={hint.ask}>
          <Lightbulb size={20} aria-hidden />
          {t('hint')}
        </Button>
      )}
      {onOrders && (
        <Button onClick={onOrders}>
          <Repeat size={20} aria-hidden />
          {t('orders', { count: table.orders?.standing.length ?? 0 })}
        </Button>
      )}
      {table.result && (
        <Button onClick={onScores}>
          <Trophy size={20} aria-hidden />
          {t('result')}
        </Button>
      )}
      <Button onClick={() => setOpen('menu')}>
        <Ellipsis size={20} aria-hidden />
        {t('menu')}
      </Button>
      <Button
        tone="quiet"
        aria-label={t('mute')}
        aria-pressed={!sound}
        onClick={() => setSound(!sound)}
      >
        {sound ? <Volume2 aria-hidden /> : <VolumeOff aria-hidden />}
      </Button>
      {open === 'menu' && (
        <Menu context={context} command={command} onNote={() => setOpen('note')} onClose={close} />
      )}
      {open === 'note' && <NoteDialog tableId={table.id} onClose={close} />}
    </div>
  );
}

function Menu({
  context,
  command,
  onNote,
  onClose,
}: Props & { onNote: () => void; onClose: () => void }) {
  const t = useTranslations('controls');
  const standings = useTranslations('atEvent')('standings');
  const { table, own, names } = context;
  const { pace = table.pace, setPace } = usePreferences();
  const [confirming, setConfirming] = useState<ExitOption>();
  const send = ({ type, seat }: ExitOption) => {
    command(type, seat);
    onClose();
  };

  if (confirming) {
    return (
      <Dialog key="sure" title={t('sure')} onClose={onClose}>
        <p>{confirming.warning}</p>
        <Button onClick={onClose}>{t('playOn')}</Button>
        <Button tone="danger" onClick={() => send(confirming)}>
          {confirming.label}
        </Button>
      </Dialog>
    );
  }

  const ending = (): ExitOption => {
    const warning = t('endsAtOnce');
    if (table.ending?.mayAbort) return { type: 'abort', label: t('abort'), warning };
    return table.ending?.mustAgree.every((seat) => own.includes(seat))
      ? { type: 'offer-end', label: t('end'), warning }
      : { type: 'offer-end', label: t('offerEnd') };
  };
  const resigning = (seat: number): ExitOption => ({
    type: 'resign',
    seat,
    label: own.length > 1 ? t('resignAs', { name: names[seat] ?? '' }) : t('resign'),
    warning: t(`afterResigning.${consequenceOfResigning(table, seat)}`),
  });
  // At an event, a bot agrees to no draw.
  const endings = table.event && table.seats.some(({ kind }) => kind === 'bot') ? [] : [ending()];
  const exits = table.result || own.length === 0 ? [] : [...endings, ...own.map(resigning)];

  return (
    <Dialog title={t('menuTitle')} onClose={onClose}>
      {table.pace && pace && !table.result && (
        <Choice
          label={t('pace')}
          options={PACES.map((value) => ({ value, label: t(`paces.${value}`) }))}
          value={pace}
          onChange={setPace}
        />
      )}
      <div className={styles.menu}>
        {table.event && (
          <Link href={`/e/${table.event.id}`} className={buttonClass()} prefetch={false}>
            {standings}
          </Link>
        )}
        {own.length > 0 && <Button onClick={onNote}>{t('note')}</Button>}
        {listingOf(table.game)?.guides.rules && (
          <a className={buttonClass()} href={`/games/${table.game}/rules`} target="_blank">
            {t('rules')}
          </a>
        )}
        <a className={buttonClass()} href={`/t/${table.id}/tv`} target="_blank">
          {t('tv')}
        </a>
        <a
          className={buttonClass()}
          href={`/t/${table.id}/replay`}
          target={table.result || own.length === 0 ? undefined : '_blank'}
        >
          {t(table.result ? 'replay' : 'lookBack')}
        </a>
        {table.seats.map(
          (holder, seat) =>
            holder.kind === 'player' &&
            !own.includes(seat) && (
              <a
                key={seat}
                className={buttonClass()}
                href={`/players/${holder.playerId}`}
                target="_blank"
              >
                {t('profileOf', { name: names[seat] ?? '' })}
              </a>
            ),
        )}
        {exits.map((exit) => (
          <Button
            key={exit.label}
            tone={exit.type === 'resign' ? 'danger' : 'plain'}
            onClick={() => (exit.warning ? setConfirming : send)(exit)}
          >
            {exit.label}
          </Button>
        ))}
      </div>
      <Suspense fallback={<div className={styles.invite} />}>
        <MenuFooter table={table} />
      </Suspense>
    </Dialog>
  );
}

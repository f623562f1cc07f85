import {
  seatKeptFor,
  seatsOf,
  type BotLevel,
  type Problem,
  type Table,
} from '@turnstone/contracts';
import { Button, Form, FormError, TextField, type Listing } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Banners, Confirm, Invite, useField } from '../../components';
import { api, useSession, useSharedMutation } from '../../data';
import { GuideLinks, useGame, useGameName, useOptionTexts } from '../../games';
import { Chat } from '../chat';
import { Commitment, keepReceipt, takeSeat } from '../fair-deal';
import { LevelField } from '../new-table';
import { useClockName } from '../table-summary';
import { useWakeLock } from './use-wake-lock';
import styles from './waiting-room.module.css';
import { isFree, SeatArranger, SeatChooser, SeatList } from './waiting-seats';

interface Props {
  table: Table;
  listing: Listing;
  problem: Problem | undefined;
  onTv: boolean;
}

/** A table that has not started. */
export default function WaitingRoom({ table, listing, problem, onTv }: Props) {
  const t = useTranslations('waiting');
  const nameHint = useTranslations('account')('nameOptional');
  const router = useRouter();
  const { user, ensureUser } = useSession();
  const gameName = useGameName(table.game);
  const clockName = useClockName();
  const { run, busy, errorText } = useSharedMutation();
  const [name, nameField] = useField('', 'guest');
  const [closing, setClosing] = useState(false);
  const format = useFormatter();
  useWakeLock(onTv);
  const [level, setLevel] = useState<BotLevel>('easy');
  const game = useGame(table.game);
  const options = useOptionTexts(table);

  const params = { id: table.id };
  const hosting = !onTv && table.hostId === user?.id;
  const own = seatsOf(table, user?.id);
  const seated = own.length > 0;
  const missing = table.seats.filter(({ kind }) => kind === 'open').length;
  const present = table.seats.length - missing;

  const invited = !onTv && user && seatKeptFor(table, user.id) !== undefined;
  const places = table.seats.filter(isFree).length + (invited ? 1 : 0);
  const mayJoin = !onTv && !seated && places > 0;
  const mayChoose = !onTv && (seated || places > 1);

  const join = async (seat?: number) => takeSeat(table.id, (await ensureUser(name)).id, seat);
  // The seed moves with its player, so the receipt still holds.
  const move = (seat: number) => api('POST /api/tables/:id/join', { params, body: { seat } });
  const leave = async (route: 'POST /api/tables/:id/leave' | 'DELETE /api/tables/:id') => {
    await api(route, { params });
    keepReceipt(table.id, undefined);
    router.push('/');
  };
  const close = () => leave('DELETE /api/tables/:id');
  const otherPlayers = table.seats.flatMap((seat) => {
    const person = seat.kind === 'open' ? seat.keptFor : 'playerId' in seat && seat;
    return person && person.playerId !== user?.id ? person.name : [];
  });

  return (
    <div className={styles.room}>
      <section className={styles.panel}>
        <div>
          <h2 aria-live="polite">{t('title', { missing })}</h2>
          {table.name && <h3 dir="auto">{table.name}</h3>}
          <p className={styles.facts}>
            {gameName} · {t(table.visibility)} · {clockName(table.clock)}
            {table.rated && table.sides.length > 1 && ` · ${t('rated')}`}
          </p>
          {options.length > 0 && <p className={styles.facts}>{options.join(' · ')}</p>}
          {table.playedOn && (
            <p>
              {t('playedOn')}{' '}
              {table.origin && t('origin', { seq: table.origin.seq, steps: table.origin.steps })}
            </p>
          )}
        </div>
        <Form onSubmit={() => run(join)}>
          {mayJoin && !user && <TextField label={t('name')} hint={nameHint} {...nameField} />}
          {hosting ? (
            <SeatArranger table={table} own={own} level={level} run={run} />
          ) : mayChoose ? (
            <SeatChooser
              table={table}
              own={own}
              onChoose={(seat) => run(() => (seated ? move : join)(seat))}
            />
          ) : (
            <SeatList table={table} />
          )}
          {mayJoin && (
            <Button type="submit" tone="primary" aria-disabled={busy}>
              {t('join')}
            </Button>
          )}
        </Form>
        <FormError>{errorText}</FormError>
        {hosting && <LevelField value={level} onChange={setLevel} />}
        <div className={styles.buttons}>
          {hosting && game && !table.playedOn && present >= game.players.min && (
            <Button
              tone="primary"
              onClick={() => run(() => api('POST /api/tables/:id/start', { params }))}
            >
              {t('startNow', { count: present })}
            </Button>
          )}
          {hosting && (
            <Button
              onClick={() =>
                run(() => api('POST /api/tables/:id/bots', { params, body: { level } }))
              }
            >
              {t('fillWithBots')}
            </Button>
          )}
          {!onTv && (seated || invited) && (
            <Button onClick={() => run(() => leave('POST /api/tables/:id/leave'))}>
              {t(seated ? 'leave' : 'decline')}
            </Button>
          )}
          {hosting && (
            <Button
              tone="danger"
              onClick={() => (otherPlayers.length > 0 ? setClosing(true) : run(close))}
            >
              {t('close')}
            </Button>
          )}
        </div>
        {!onTv && <Chat tableId={table.id} />}
      </section>
      <section className={styles.panel}>
        <h2>{t('invite')}</h2>
        <Invite path={`/t/${table.id}`} label={t('link')} onTv={onTv} />
        {!onTv && (
          <>
            <a className={styles.tvLink} href={`/t/${table.id}/tv`} target="_blank">
              {t('tv')}
            </a>
            <div>
              <h2>{t('newToIt')}</h2>
              <GuideLinks listing={listing} />
            </div>
            <Commitment tableId={table.id} hash={table.commitment} />
          </>
        )}
      </section>
      {closing && (
        <Confirm
          question={t('closeSure')}
          help={t('closeHelp', { names: format.list(otherPlayers) })}
          label={t('close')}
          onConfirm={close}
          onClose={() => setClosing(false)}
        />
      )}
      <Banners problem={problem} />
    </div>
  );
}

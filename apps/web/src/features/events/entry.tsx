import type { Entrant } from '@turnstone/contracts';
import { Button, Choice, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { ActionForm, Confirm, useField } from '../../components';
import { api, useSession } from '../../data';
import { isLastRound, runningTableOf, runningTables, useEventContext } from './event-context';
import styles from './event.module.css';
import { Partner } from './partner';

/** The reader's own part in the event: joining it, how they stand, and leaving it. */
export function Entry() {
  const t = useTranslations('events.entry');
  const { event, own, organises } = useEventContext();
  const standing = event.standings.find(({ playerId }) => playerId === own?.playerId);
  const place = standing && { rank: standing.rank, points: Number(standing.points.toFixed(2)) };

  if (event.status === 'finished') return place && <p>{t('finalPlace', place)}</p>;
  if (standing?.knockedOut) return <p>{t('knockedOut', { round: standing.knockedOut })}</p>;
  if (own?.out === 'removed') return <p>{t('removed')}</p>;
  if (own?.out === null) return <Entered own={own} />;
  const isClosed = event.format === 'knockout' && event.round > 0 && !standing;
  if (isClosed && own?.out === 'standby') return <p role="status">{t('standby')}</p>;
  if (isClosed && organises) return null;
  return <Join isClosed={isClosed} />;
}

/** A visitor becomes a guest on the way. Someone who has lost their phone asks for their old place. */
function Join({ isClosed }: { isClosed: boolean }) {
  const t = useTranslations('events.entry');
  const { event, own, organises, params, show } = useEventContext();
  const { user, ensureUser } = useSession();
  const [name, nameField] = useField('', 'entrant');
  const [returns, setReturns] = useState(false);
  const join = async () => {
    await ensureUser(name);
    await show(api('POST /api/events/:event/join', { params, body: { standby: returns } }));
    setReturns(false);
  };
  const mayReturn = !own && !organises && event.round > 0 && !returns;
  const note = () => {
    if (returns) return t('returning');
    if (own?.out) return t(own.out);
    if (event.round === 0 || organises) return undefined;
    return t(isClosed ? 'closed' : isLastRound(event) ? 'noMore' : 'late');
  };
  const usualLabel = own && own.out !== 'standby' ? 'back' : organises ? 'playToo' : 'join';
  return (
    <>
      {note() && <p>{note()}</p>}
      {(returns || !isClosed) && (
        <ActionForm
          label={t(returns ? 'askForPlace' : usualLabel)}
          tone={(organises && !own) || own?.out === 'standby' ? undefined : 'primary'}
          onSubmit={join}
        >
          {!user && (
            <TextField
              label={t('name')}
              hint={t('nameHint')}
              autoComplete="nickname"
              {...nameField}
            />
          )}
        </ActionForm>
      )}
      {mayReturn && <Button onClick={() => setReturns(true)}>{t('otherPhone')}</Button>}
    </>
  );
}

function Entered({ own }: { own: Entrant }) {
  const t = useTranslations('events.entry');
  const { event } = useEventContext();
  const [isLeaving, setLeaving] = useState(false);
  const isPlaying = runningTableOf(event, own) !== undefined;
  const hasBye = runningTables(event)[0] && event.rounds.at(-1)?.byes.includes(own.playerId);
  const state = () => {
    if (isPlaying) return 'playing';
    if (hasBye) return 'bye';
    if (isLastRound(event)) return 'noMore';
    return event.clock.kind === 'correspondence' ? 'notified' : 'carried';
  };
  return (
    <>
      <div className={styles.entered}>
        <p role="status">{t(state())}</p>
        <Button onClick={() => setLeaving(true)}>{t('leave')}</Button>
      </div>
      {event.partners === 'fixed' && <Partner own={own} />}
      {isLeaving && <Leave onClose={() => setLeaving(false)} />}
    </>
  );
}

function Leave({ onClose }: { onClose: () => void }) {
  const t = useTranslations('events.leave');
  const { event, own, params, show } = useEventContext();
  const [resigns, setResigns] = useState(true);
  const table = runningTableOf(event, own);
  const leave = async () => {
    // Leave first: the resignation may end the round, and the next must be paired without them.
    await show(api('POST /api/events/:event/leave', { params }));
    if (table && resigns) {
      await api('POST /api/tables/:id/resign', { params: { id: table.id }, body: {} });
    }
  };
  const isKnockout = event.format === 'knockout' && event.round > 0;
  return (
    <Confirm
      question={t('question')}
      help={t(isKnockout ? 'helpInKnockout' : 'help')}
      label={t('confirm')}
      onConfirm={leave}
      onClose={onClose}
    >
      {table && (
        <Choice
          label={t('game')}
          options={[true, false].map((value) => ({ value, label: t(value ? 'resign' : 'finish') }))}
          value={resigns}
          onChange={setResigns}
        />
      )}
    </Confirm>
  );
}

import type { Member } from '@turnstone/contracts';
import { Button, Dialog, Form } from '@turnstone/ui';
import { useFormatter, useTranslations } from 'next-intl';
import { useState } from 'react';
import {
  RowText,
  Buttons,
  Confirm,
  PagedList,
  Section,
  ShownOnce,
  useField,
} from '../../components';
import { api, type RunRequest } from '../../data';
import { PlayerField } from '../player-search';
import styles from './admin.module.css';

/** Reports and players. A ban shows in both lists, so it reloads both. */
export function People() {
  const [bans, setBans] = useState(0);
  const onBan = () => setBans((count) => count + 1);
  return (
    <>
      <Reports key={bans} onBan={onBan} />
      <Members bans={bans} onBan={onBan} />
    </>
  );
}

function Reports({ onBan }: { onBan: () => void }) {
  const t = useTranslations('admin.reports');
  const format = useFormatter();
  return (
    <Section title={t('title')}>
      <PagedList route="GET /api/admin/reports" rows={(page) => page.reports} empty={t('empty')}>
        {({ id: report, reporter, accused, text, quote, messageId: message, at }, run) => (
          <div className={styles.report}>
            <RowText
              note={t('by', {
                name: reporter?.name ?? '—',
                date: format.dateTime(new Date(at), { dateStyle: 'medium', timeStyle: 'short' }),
              })}
            >
              {accused.deleted ? t('deleted', { name: accused.name }) : accused.name}
            </RowText>
            <p dir="auto">{text}</p>
            {quote && <blockquote dir="auto">{quote}</blockquote>}
            <Buttons>
              {message && (
                <Button
                  onClick={() =>
                    run(() => api('DELETE /api/admin/messages/:message', { params: { message } }))
                  }
                >
                  {t('remove')}
                </Button>
              )}
              {!accused.deleted && <BanButton member={accused} run={run} onBan={onBan} />}
              <Button
                onClick={() =>
                  run(() => api('DELETE /api/admin/reports/:report', { params: { report } }))
                }
              >
                {t('close')}
              </Button>
            </Buttons>
          </div>
        )}
      </PagedList>
    </Section>
  );
}

function Members({ bans, onBan }: { bans: number; onBan: () => void }) {
  const t = useTranslations('admin.players');
  const [typed, nameField, , setTyped] = useField('', 'search');
  const [name, setName] = useState('');
  const [reset, setReset] = useState<{ name: string; code: string }>();
  const format = useFormatter();
  const noteOn = ({ banned, admin, guest, since }: Member & { since: string }) => {
    const date = format.dateTime(new Date(since), { dateStyle: 'medium', timeStyle: 'short' });
    const notes = [banned && t('banned'), admin && t('admin'), guest && t('guestSince', { date })];
    return notes.filter(Boolean).join(' · ');
  };
  const issueCode = async ({ id: player, name }: Member) =>
    setReset({
      name,
      ...(await api('POST /api/admin/players/:player/reset', { params: { player } })),
    });

  return (
    <Section title={t('title')}>
      <Form onSubmit={() => setName(typed.trim())}>
        <PlayerField
          label={t('name')}
          hint={t('nameHint')}
          withGuests
          onPick={(picked) => {
            setTyped(picked);
            setName(picked);
          }}
          {...nameField}
        />
        <Button type="submit">{t('find')}</Button>
      </Form>
      <PagedList
        key={bans}
        route="GET /api/admin/players"
        params={name ? { name } : {}}
        rows={(page) => page.members}
        empty={t(name ? 'noMatch' : 'noBans')}
      >
        {(member, run) => (
          <>
            <RowText note={noteOn(member)}>{member.name}</RowText>
            {!member.admin && !member.guest && !member.bot && (
              <Button onClick={() => run(() => issueCode(member))}>{t('reset')}</Button>
            )}
            <BanButton member={member} run={run} onBan={onBan} />
          </>
        )}
      </PagedList>
      {reset && (
        <Dialog title={reset.name} onClose={() => setReset(undefined)}>
          <ShownOnce help={t('resetHelp')} secret={reset.code} />
        </Dialog>
      )}
    </Section>
  );
}

function BanButton({ member, run, onBan }: { member: Member; run: RunRequest; onBan: () => void }) {
  const t = useTranslations('admin.players');
  const [asking, setAsking] = useState(false);
  const { id: player, name, banned, admin } = member;
  const send = (method: 'PUT' | 'DELETE') =>
    api(`${method} /api/admin/players/:player/ban`, { params: { player } }).then(onBan);
  if (admin) return null;
  if (banned) return <Button onClick={() => run(() => send('DELETE'))}>{t('pardon')}</Button>;
  return (
    <>
      <Button tone="danger" onClick={() => setAsking(true)}>
        {t('ban')}
      </Button>
      {asking && (
        <Confirm
          question={t('banSure', { name })}
          help={t('banHelp')}
          label={t('ban')}
          onConfirm={() => send('PUT')}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

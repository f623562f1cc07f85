import { limits, type EventChange } from '@turnstone/contracts';
import { Dialog, TextField } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ActionForm, useField } from '../../components';
import { api } from '../../data';
import { useEventContext } from './event-context';
import { CountField, PaceFields, StartField, type Pace } from './timing-fields';

interface Props {
  onClose: () => void;
}

export function NoticeDialog({ onClose }: Props) {
  const t = useTranslations('events.tools.notice');
  const [notice, field] = useField(useEventContext().event.notice ?? '');
  return (
    <ChangeDialog title={t('button')} change={{ notice: notice.trim() || null }} onClose={onClose}>
      <TextField
        label={t('label')}
        hint={t('hint')}
        maxLength={limits.textLength}
        autoComplete="off"
        {...field}
      />
    </ChangeDialog>
  );
}

interface Settings extends Pace {
  name: string;
  rounds: number | null;
  startsAt: string | null;
}

export function SettingsDialog({ onClose }: Props) {
  const t = useTranslations('events');
  const { event } = useEventContext();
  const [before] = useState((): Settings => {
    const { name, plannedRounds, startsAt, breakMinutes, roundMinutes } = event;
    return { name, rounds: plannedRounds, startsAt, breakMinutes, roundMinutes };
  });
  const [settings, setSettings] = useState(before);
  // Only what was edited is sent: the number of rounds, for one, otherwise follows the field's size.
  const change = Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => value !== before[name as keyof Settings]),
  );
  return (
    <ChangeDialog title={t('tools.settings.button')} change={change} onClose={onClose}>
      <TextField
        label={t('form.name')}
        required
        maxLength={limits.nameLength}
        value={settings.name}
        onChange={({ target }) => setSettings({ ...settings, name: target.value })}
      />
      {event.format === 'swiss' && (
        <CountField
          label={t('form.rounds')}
          hint={t('form.roundsStarted', { count: event.round })}
          required
          range={{ ...limits.event.rounds, min: Math.max(event.round, 1) }}
          value={settings.rounds}
          onChange={(rounds) => setSettings({ ...settings, rounds })}
        />
      )}
      <StartField
        round={event.round + 1}
        required={event.league !== null && before.startsAt !== null}
        value={settings.startsAt}
        onChange={(startsAt) => setSettings({ ...settings, startsAt })}
      />
      {!event.league && <PaceFields value={settings} onChange={setSettings} />}
    </ChangeDialog>
  );
}

function ChangeDialog(props: Props & { title: string; change: EventChange; children: ReactNode }) {
  const t = useTranslations('events.tools');
  const { params, show } = useEventContext();
  const save = () =>
    show(api('PUT /api/events/:event', { params, body: props.change })).then(props.onClose);
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <ActionForm label={t('save')} tone="primary" onSubmit={save}>
        {props.children}
      </ActionForm>
    </Dialog>
  );
}

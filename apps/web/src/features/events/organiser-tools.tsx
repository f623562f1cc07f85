import { Button } from '@turnstone/ui';
import { useTranslations } from 'next-intl';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { Confirm, onDemand } from '../../components';
import { api } from '../../data';
import { runningTables, useEventContext } from './event-context';
import styles from './event.module.css';

const NoticeDialog = onDemand(async () => (await import('./settings-dialogs')).NoticeDialog);
const SettingsDialog = onDemand(async () => (await import('./settings-dialogs')).SettingsDialog);
const PlayersDialog = onDemand(async () => (await import('./players-dialog')).PlayersDialog);

type Drastic = 'endRound' | 'finish' | 'callOff';
type Tool = 'notice' | 'players' | 'settings' | Drastic;

export function OrganiserTools() {
  const t = useTranslations('events.tools');
  const router = useRouter();
  const { event, params, show } = useEventContext();
  // The round is the one that the organiser saw, even if the next starts while they are asked.
  const [{ open, round }, setOpen] = useState<{ open?: Tool; round?: number }>({});
  const close = () => setOpen({});

  const tools: Tool[] = [
    ...(['notice', 'players', 'settings'] as const),
    ...(runningTables(event).length > 0 ? (['endRound'] as const) : []),
    event.round > 0 ? 'finish' : 'callOff',
  ];
  const drastic: Partial<Record<Tool, () => Promise<unknown>>> = {
    endRound: () => show(api('POST /api/events/:event/end-round', { params, body: { round } })),
    finish: () => show(api('POST /api/events/:event/finish', { params })),
    callOff: () => api('DELETE /api/events/:event', { params }).then(() => router.push('/events')),
  };
  const onConfirm = open && drastic[open];

  return (
    <div className={styles.tools} role="group" aria-label={t('title')}>
      {tools.map((tool) => (
        <Button key={tool} onClick={() => setOpen({ open: tool, round: event.round })}>
          {t(`${tool}.button`)}
        </Button>
      ))}
      {open === 'notice' && <NoticeDialog onClose={close} />}
      {open === 'players' && <PlayersDialog onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {onConfirm && (
        <Confirm
          question={t(`${open}.question`, { round: round ?? 0 })}
          help={t(`${open}.help`)}
          label={t(`${open}.button`)}
          onConfirm={onConfirm}
          onClose={close}
        />
      )}
    </div>
  );
}

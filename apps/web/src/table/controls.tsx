import { Button, buttonClass, Dialog } from '@turnstone/ui';
import { Ellipsis, Trophy, Undo2, Volume2, VolumeOff } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { listingOf } from '../games/listings';
import { usePreferences } from '../site/preferences';
import { Invite } from './invite';
import type { Sitting } from './sitting';
import styles from './table.module.css';
import type { SendCommand } from './use-moves';

interface Props {
  sitting: Sitting;
  command: SendCommand;
}

export function Controls({ sitting, command, onScores }: Props & { onScores: () => void }) {
  const t = useTranslations('controls');
  const { sound, setSound } = usePreferences();
  const [menuOpen, setMenuOpen] = useState(false);
  const { table, own } = sitting;
  const mayUndo = own.some((seat) => seat === table.course.undoableBy);

  return (
    <div className={styles.controls}>
      {table.result ? (
        <Button onClick={onScores}>
          <Trophy size={20} aria-hidden />
          {t('result')}
        </Button>
      ) : (
        own.length > 0 && (
          <Button className={styles.undo} aria-disabled={!mayUndo} onClick={() => command('undo')}>
            <Undo2 size={20} aria-hidden />
            <span>{t('undo')}</span>
          </Button>
        )
      )}
      <Button onClick={() => setMenuOpen(true)}>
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
      {menuOpen && <Menu sitting={sitting} command={command} onClose={() => setMenuOpen(false)} />}
    </div>
  );
}

function Menu({ sitting, command, onClose }: Props & { onClose: () => void }) {
  const t = useTranslations('controls');
  const { table, own, names } = sitting;
  const [resigning, setResigning] = useState<number>();
  const send: SendCommand = (type, seat) => {
    command(type, seat);
    onClose();
  };

  if (resigning !== undefined) {
    const name = names[resigning] ?? '';
    return (
      <Dialog key="resign" title={t('resignTitle', { name })} onClose={onClose}>
        <p>{t(table.seats.length > 2 ? 'resignAmongMany' : 'resignAgainstOne')}</p>
        <Button onClick={onClose}>{t('playOn')}</Button>
        <Button tone="danger" onClick={() => send('resign', resigning)}>
          {t('resign')}
        </Button>
      </Dialog>
    );
  }

  const playing = !table.result && own.length > 0;
  const mayAbort = table.course.seats.some(({ moved }) => !moved);
  return (
    <Dialog title={t('menuTitle')} onClose={onClose}>
      <div className={styles.menu}>
        {listingOf(table.game)?.guides.rules && (
          <a className={buttonClass()} href={`/games/${table.game}/rules`} target="_blank">
            {t('rules')}
          </a>
        )}
        <a className={buttonClass()} href={`/t/${table.id}/tv`} target="_blank">
          {t('tv')}
        </a>
        {playing && (
          <Button onClick={() => send(mayAbort ? 'abort' : 'offer-end')}>
            {t(mayAbort ? 'abort' : 'offerEnd')}
          </Button>
        )}
        {playing &&
          own.map((seat) => (
            <Button key={seat} tone="danger" onClick={() => setResigning(seat)}>
              {own.length > 1 ? t('resignAs', { name: names[seat] ?? '' }) : t('resign')}
            </Button>
          ))}
      </div>
      <Invite tableId={table.id} label={t('watchLink')} />
    </Dialog>
  );
}

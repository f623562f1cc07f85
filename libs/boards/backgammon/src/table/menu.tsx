import { concessions, type View, type Win } from '@turnstone/backgammon';
import { Button, Choice, copyText, Dialog } from '@turnstone/ui';
import { Check, Cog, Copy, Flag } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import styles from './menu.module.css';
import { flag, type Props } from './props';
import { changeSetting, useSettings, type Settings } from './use-settings';

/** Each setting's values, in the order that they are offered. */
const SETTINGS: [keyof Settings, boolean[]][] = [
  ['clockwise', [false, true]],
  ['landsByHand', [false, true]],
  ['standsUp', [true, false]],
  ['numbered', [true, false]],
];

/** What is seldom needed: conceding, the position's IDs, and how the board is set. */
export function Menu({ view, canAct, onAction, suggested }: Props) {
  const t = useTranslations('backgammon.menu');
  const settings = useSettings();
  const [open, setOpen] = useState<'menu' | 'concession'>();
  const close = () => setOpen(undefined);
  const wins = canAct && !view.offer ? concessions(view) : [];

  const concede = (win: Win) => {
    close();
    onAction({ type: 'concede', win });
  };

  return (
    <>
      <Button
        tone="quiet"
        className={styles.opener}
        aria-label={t('open')}
        title={t('open')}
        data-suggested={flag(suggested?.type === 'concede')}
        onClick={() => setOpen('menu')}
      >
        <Cog aria-hidden />
      </Button>
      {open === 'menu' && (
        <Dialog title={t('title')} onClose={close} focusTitle>
          <Ids view={view} />
          {wins.length > 0 && (
            <Button onClick={() => setOpen('concession')}>
              <Flag size={20} aria-hidden />
              {t('concede')}
            </Button>
          )}
          {SETTINGS.map(([name, values]) => (
            <Choice
              key={name}
              label={t(`${name}.label`)}
              options={values.map((value) => ({ value, label: t(`${name}.${value}`) }))}
              value={settings[name]}
              onChange={(value) => changeSetting(name, value)}
            />
          ))}
        </Dialog>
      )}
      {open === 'concession' && (
        <Dialog title={t('concession.title')} onClose={close} focusTitle>
          <p>{t('concession.about')}</p>
          {wins.map((win) => (
            <Button key={win} tone="danger" onClick={() => concede(win)}>
              {t('concession.offer', { win, points: win * view.cube.value })}
            </Button>
          ))}
          <Button onClick={close}>{t('concession.cancel')}</Button>
        </Dialog>
      )}
    </>
  );
}

function Ids({ view: { positionId, matchId } }: { view: View }) {
  const t = useTranslations('backgammon.menu.ids');
  const [copied, setCopied] = useState<string>();
  // The form that GNU Backgammon takes in one paste.
  const both = `${positionId}:${matchId}`;
  return (
    <div className={styles.ids}>
      <dl>
        <dt>{t('position')}</dt>
        <dd>{positionId}</dd>
        <dt>{t('match')}</dt>
        <dd>{matchId}</dd>
      </dl>
      <Button onClick={() => setCopied(copyText(both) ? both : undefined)}>
        {copied === both ? <Check size={20} aria-hidden /> : <Copy size={20} aria-hidden />}
        <span aria-live="polite">{t(copied === both ? 'copied' : 'copy')}</span>
      </Button>
    </div>
  );
}

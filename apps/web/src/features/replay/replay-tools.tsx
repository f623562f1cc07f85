import { Button, buttonClass, Choice, Dialog } from '@turnstone/ui';
import { Download, FileUp, GitBranch, ShieldCheck, Trophy } from 'lucide-react';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { useState } from 'react';
import { CopyButton } from '../../components';
import { useOptionTexts } from '../../games';
import { VerifyDialog } from '../fair-deal';
import type { Kit } from '../table';
import { isPlayedOut, useResultText } from '../table-summary';
import { PlayOnDialog } from './play-on-dialog';
import type { Perspective, ReplaySource } from './replay-source';
import styles from './replay.module.css';
import type { GoTo, Cursor } from './use-cursor';

interface Props {
  source: ReplaySource;
  kit: Kit;
  names: string[];
  cursor: Cursor;
  goTo: GoTo;
  link: string;
  tableId: string | undefined;
  ownSeat: number | undefined;
  onOpenAnother: (() => void) | undefined;
}

export function ReplayTools({
  source,
  kit,
  names,
  cursor,
  goTo,
  link,
  tableId,
  ownSeat,
  onOpenAnother,
}: Props) {
  const another = useTranslations('import')('another');
  const t = useTranslations('replay');
  const { replay, sides } = source;
  const resultText = useResultText(sides, names);
  const options = useOptionTexts(source).join(' · ');
  const facts = options && <small className={styles.options}>{options}</small>;
  const [open, setOpen] = useState<'verify' | 'playOn' | 'scores'>();
  const close = () => setOpen(undefined);
  const copyLink = tableId && <CopyButton text={link} label={t('copyLink')} />;

  if (!replay) {
    return (
      <div className={styles.panel}>
        <p>{t('running')}</p>
        <Link href={`/t/${tableId ?? ''}`} className={buttonClass('primary')} prefetch={false}>
          {t('toTable')}
        </Link>
        {copyLink}
        {facts}
      </div>
    );
  }

  const { result } = replay.record;
  const viewers: { value: Perspective; label: string }[] = [
    ...names.map((label, value) => ({ value, label })),
    { value: 'spectator', label: t('spectator') },
    { value: 'all', label: t('allOpen') },
  ];
  const files = [
    { query: '', label: t('export') },
    ...(replay.game.formats ?? []).map(({ extension }) => ({
      query: `?format=${extension}`,
      label: t('exportAs', { extension }),
    })),
  ];
  const ending = cursor.seq === replay.last && replay.momentAt(replay.last, 'spectator');
  const isOver = ending && isPlayedOut(result, ending.log.at(-1));
  return (
    <div className={styles.panel}>
      <Choice
        label={t('seenBy')}
        options={viewers}
        value={cursor.perspective}
        onChange={(perspective) => goTo({ perspective })}
      />
      <div className={styles.tools}>
        {isOver ? (
          <Button onClick={() => setOpen('scores')}>
            <Trophy size={20} aria-hidden />
            {t('scores')}
          </Button>
        ) : (
          tableId && (
            <Button onClick={() => setOpen('playOn')}>
              <GitBranch size={20} aria-hidden />
              {t('playOn')}
            </Button>
          )
        )}
        {copyLink}
        <Button onClick={() => setOpen('verify')}>
          <ShieldCheck size={20} aria-hidden />
          {t(replay.game.diceIn ? 'verifyDice' : 'verify')}
        </Button>
        {onOpenAnother && (
          <Button onClick={onOpenAnother} data-holds-reload>
            <FileUp size={20} aria-hidden />
            {another}
          </Button>
        )}
        {tableId &&
          files.map(({ query, label }) => (
            <a
              key={query}
              className={buttonClass()}
              href={`/api/tables/${tableId}/export${query}`}
              download
            >
              <Download size={20} aria-hidden />
              {label}
            </a>
          ))}
      </div>
      {facts}
      {open === 'verify' && (
        <VerifyDialog
          {...{ replay, names, tableId }}
          played={ownSeat !== undefined}
          onClose={close}
        />
      )}
      {open === 'playOn' && tableId && (
        <PlayOnDialog {...{ names, sides, cursor, tableId }} onClose={close} />
      )}
      {open === 'scores' && ending && (
        <Dialog title={resultText(result)} onClose={close}>
          <kit.Scores view={ending.view} names={names} />
        </Dialog>
      )}
    </div>
  );
}

import { Button, Emblem } from '@turnstone/ui';
import { Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { SeatClock } from './seat-clock';
import type { Sitting } from './sitting';
import styles from './table.module.css';
import type { SendCommand } from './use-moves';
import { useResultText } from './use-result-text';

interface Props {
  sitting: Sitting;
  command: SendCommand;
  behindCurtain: boolean;
  hint: { type: string } | undefined;
}

/** The line has a fixed height, and what is asked matters more than the end of a long name. */
const shortened = (name: string) =>
  name.replace(/^(.{17}\p{M}*).{3,}?(\u2069?(?: \d)?)$/u, '$1…$2');

/** The one line that always says who must do what. It stays in sight, so undo is here too. */
export function StatusLine({ sitting, command, behindCurtain, hint }: Props) {
  const t = useTranslations('table');
  const { table, own } = sitting;
  const { useWording } = sitting.kit;
  const names = sitting.names.map(shortened);
  const wording = useWording(names, table.viewer);
  const resultText = useResultText(names);
  const mayUndo = own.some((seat) => seat === table.course.undoableBy);
  const yours = table.decisionId !== null && table.viewer !== 'spectator';
  const seat = yours ? Number(table.viewer) : table.toAct[0];

  const text = () => {
    if (table.result) return resultText(table.result);
    if (table.course.paused || !table.view) return t('paused');
    if (behindCurtain) return t('passTheDevice');
    return hint
      ? t('hint', { action: wording.action(hint, table.view) })
      : wording.prompt(table.view);
  };
  return (
    <div className={styles.status} data-yours={yours || undefined}>
      <span className={styles.emblem}>
        {seat !== undefined && <Emblem seat={seat} size="100%" />}
      </span>
      <p key={hint ? 'hint' : 'prompt'} role={hint && 'alert'} data-prompt>
        {text()}
      </p>
      {seat !== undefined && <SeatClock sitting={sitting} seat={seat} />}
      {own.length > 0 && !table.result && (
        <Button
          tone="quiet"
          aria-label={t('undo')}
          aria-disabled={!mayUndo}
          onClick={() => command('undo')}
        >
          <Undo2 size={20} aria-hidden />
          <span>{t('undo')}</span>
        </Button>
      )}
    </div>
  );
}

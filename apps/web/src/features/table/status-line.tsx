import { Button, Emblem } from '@turnstone/ui';
import { Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useState } from 'react';
import { useConnectionState } from '../../data';
import { useResultText } from '../table-summary';
import { SeatClock } from './seat-clock';
import type { TableContext } from './table-context';
import styles from './table.module.css';
import type { SendCommand } from './use-moves';

/** A move that is unanswered for this long is shown as being sent. */
const SLOW_MS = 600;

interface Props {
  context: TableContext;
  command: SendCommand;
  /** Whether a move is on its way. */
  sending: boolean;
  behindCurtain: boolean;
  hint: { type: string } | undefined;
}

/** Truncates a long name, so that the prompt fits the fixed height of the line. */
const shortened = (name: string) =>
  name.replace(/^(.{17}\p{M}*).{3,}?(\u2069?(?: \d)?)$/u, '$1…$2');

/** The one line that always says who must do what. It stays in sight, so undo is here too. */
export function StatusLine({ context, command, sending, behindCurtain, hint }: Props) {
  const t = useTranslations('table');
  const { table, own } = context;
  const { useWording } = context.kit;
  const names = context.names.map(shortened);
  const wording = useWording(names, table.viewer, table.options);
  const resultText = useResultText(table.sides, names, table.viewer);
  const mayUndo = own.some((seat) => seat === table.course.undoableBy);
  const isOnline = useConnectionState()?.status === 'online';
  const isStuck = useHeldFor(sending, SLOW_MS);
  const yours =
    !isStuck && table.decisionId !== null && table.viewer !== 'spectator' && !table.orders?.due;
  const seat = yours ? Number(table.viewer) : table.toAct[0];

  const text = () => {
    if (table.result) return resultText(table.result);
    if (table.course.paused || !table.view) return t('paused');
    if (isStuck) return t(isOnline ? 'sending' : 'sendingLater');
    if (table.orders?.due) return t('ordersPlaying');
    if (behindCurtain) return t('passTheDevice');
    return hint
      ? t('hint', { action: wording.action(hint, table.view) })
      : wording.prompt(table.view);
  };
  return (
    <div
      className={styles.status}
      data-yours={yours || undefined}
      data-holds-reload={(yours && table.clock.kind === 'live') || undefined}
    >
      <span className={styles.emblem}>
        {seat !== undefined && <Emblem seat={seat} size="100%" />}
      </span>
      <p key={hint ? 'hint' : 'prompt'} role={hint && 'alert'} data-prompt>
        {text()}
      </p>
      {seat !== undefined && <SeatClock context={context} seat={seat} />}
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

/** Whether `condition` has held for `ms`. */
function useHeldFor(condition: boolean, ms: number): boolean {
  const [hasHeld, setHeld] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHeld(condition), condition ? ms : 0);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && hasHeld;
}

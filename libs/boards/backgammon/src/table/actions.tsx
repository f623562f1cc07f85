import { notationOf, ofSeat, winAgainst, type Action } from '@turnstone/backgammon';
import { at, sameJson } from '@turnstone/engine';
import { Button } from '@turnstone/ui';
import { Check, Dices, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CheckerIcon } from '../art/checker';
import type { PlayInHand } from '../play/use-play';
import styles from './board.module.css';
import { flag, type Props } from './props';

interface ActionsProps extends Props {
  play: PlayInHand;
  undo: () => void;
}

/** The buttons of the viewer's decision. With none to show, it tells the last play. */
export function Actions(props: ActionsProps) {
  const t = useTranslations('backgammon.buttons');
  const { view, canAct, onAction, suggested, play, undo } = props;

  // Each has a key of its own, so that a second tap or key never lands on the next decision's.
  function button(action: Action, label: ReactNode, isUsual = false) {
    return (
      <Button
        key={action.type}
        tone={isUsual ? 'primary' : 'plain'}
        aria-disabled={!canAct || undefined}
        data-legal={flag(canAct)}
        data-usual={flag(canAct && isUsual && !view.offer)}
        data-suggested={flag(suggested && sameJson(suggested, action))}
        onClick={() => canAct && onAction(action)}
      >
        {label}
      </Button>
    );
  }

  function playButtons(): ReactNode[] {
    const { steps, draft } = play.making;
    const { shortcut, advice } = play;
    const confirm = [<Check key="icon" size={20} aria-hidden />, t('confirm')];
    const onwards = draft.play ? (
      button(draft.play, confirm, true)
    ) : shortcut ? (
      button(
        shortcut.play,
        <Shortcut
          key={view.positionId}
          kind={t(shortcut.kind)}
          play={notationOf(shortcut.play.steps)}
        />,
        true,
      )
    ) : (
      <Button key="play" aria-disabled>
        {confirm}
      </Button>
    );
    if (steps.length === 0) return shortcut ? [onwards] : [];
    const hasStrayed = suggested?.type === 'play' && !advice;
    return [
      <Button
        key="undo"
        aria-label={t('undo')}
        data-undo
        data-suggested={flag(hasStrayed)}
        onClick={undo}
      >
        <Undo2 size={20} aria-hidden />
      </Button>,
      onwards,
    ];
  }

  function buttons(): ReactNode[] {
    const { offer, cube, phase } = view;
    if (phase === 'play') return canAct ? playButtons() : [];
    // A review shows its better action among the others.
    if (phase === 'over' || (!canAct && !suggested)) return [];
    if (offer?.type === 'concession') {
      const accept = t('accept', { points: offer.win * cube.value });
      // The last button is where Roll was, so a tap that was meant for that must give up no gammon.
      return offer.win < winAgainst(ofSeat(view.board, view.turn))
        ? [button({ type: 'accept' }, accept), button({ type: 'decline' }, t('decline'), true)]
        : [button({ type: 'decline' }, t('decline')), button({ type: 'accept' }, accept, true)];
    }
    if (offer)
      return [button({ type: 'drop' }, t('drop')), button({ type: 'take' }, t('take'), true)];
    return [
      button({ type: 'double' }, t('double')),
      button({ type: 'roll' }, [<Dices key="icon" size={20} aria-hidden />, t('roll')], true),
    ];
  }

  const shown = buttons();
  return shown.length > 0 ? shown : <LastPlay {...props} />;
}

function Shortcut({ kind, play }: { kind: string; play: string }) {
  return (
    <span className={styles.shortcut}>
      {kind} <small>{play}</small>
    </span>
  );
}

function LastPlay({ view, names }: Props) {
  const t = useTranslations('backgammon.dice');
  const last = view.recent.at(-1);
  if (!last) return null;
  return (
    <p key={JSON.stringify(last)} className={styles.lastPlay}>
      <CheckerIcon seat={last.seat} />
      <span className="visually-hidden">{at(names, last.seat)}</span>
      <span>
        {last.dice.join('-')} <b>{notationOf(last.steps) || t('noPlay')}</b>
      </span>
    </p>
  );
}

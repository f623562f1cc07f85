import { BAR, countAt, OFF, ofSeat, opponentOf, pipsOf, type Board } from '@turnstone/backgammon';
import { at, type Seat } from '@turnstone/engine';
import { useFormatter, useTranslations } from 'next-intl';
import { CheckerIcon } from '../art/checker';
import { flag, type Props } from './props';
import styles from './scoreboard.module.css';

const SCORE_EVENTS = ['game-started', 'game-won', 'conceded', 'accepted', 'declined'];

interface ScoreboardProps extends Props {
  /** As it is drawn, with the steps of a play that is not confirmed yet. */
  board: Board;
  near: Seat;
}

/** The players, their pip counts and the match score. */
export function Scoreboard(props: ScoreboardProps) {
  const t = useTranslations('backgammon.match');
  const { view, near, pointedAt } = props;
  return (
    <div
      className={styles.scoreboard}
      data-pointed-at={flag(SCORE_EVENTS.includes(pointedAt?.type ?? ''))}
    >
      <Plate {...props} seat={opponentOf(near)} />
      <p key={String(view.crawford)} className={styles.length}>
        {t('length', { length: view.options.length })}
        {view.crawford && view.options.cube && <b> {t('crawford')}</b>}
      </p>
      <Plate {...props} seat={near} />
    </div>
  );
}

function Plate({ view, names, over, board, seat }: ScoreboardProps & { seat: Seat }) {
  const t = useTranslations('backgammon.match');
  const format = useFormatter();
  const side = ofSeat(board, seat);
  const [name, score, pips] = [at(names, seat), ofSeat(view.score, seat), pipsOf(side)];
  const lead = pips - pipsOf(ofSeat(board, opponentOf(seat)));
  return (
    <div
      // New numbers get a new plate, so that nothing in it is seen to shift.
      key={String([score, pips, lead])}
      role="img"
      aria-label={t('plate', {
        name,
        score,
        pips,
        bar: countAt(side, BAR),
        off: countAt(side, OFF),
      })}
      className={styles.plate}
      data-to-act={flag(!over && view.toAct.includes(seat))}
    >
      <strong dir="auto">{name}</strong>
      <span className={styles.pips}>
        <CheckerIcon seat={seat} />
        <b>{pips}</b>
        <span>{t('pips', { pips })}</span>
        <small>{lead !== 0 && format.number(lead, { signDisplay: 'always' })}</small>
      </span>
      <span className={styles.score}>{score}</span>
    </div>
  );
}

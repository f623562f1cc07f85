import { at, type Seat } from '@turnstone/engine';
import { Emblem, seatColor } from '@turnstone/ui';
import {
  COLORS,
  dragonOf,
  hasBalanceBonus,
  pointsToNextHandler,
  scoresOf,
  type Player,
  type Score,
} from '@turnstone/underlings';
import { ElementIcon, LeaderArt } from '../art';
import { Balance, wordBalance } from '../cards/balance';
import { Hatchling } from '../cards/hatchling';
import { spots } from '../play/spots';
import { incubatingPoints, wordProspects, wordScore } from '../words/standing';
import { Area } from './area';
import { Huddle } from './huddle';
import { Piece } from './piece';
import styles from './players.module.css';
import { Rooms } from './rooms';
import { useCounts, useScene } from './scene';
import { variables } from './variables';

export function Players() {
  const { words } = useScene();
  const counts = useCounts();
  return (
    <Area label={words.t('table.players')} className={styles.players}>
      {scoresOf(counts).map((score, seat) => (
        <Panel key={seat} seat={seat} score={score} counted={at(counts.players, seat)} />
      ))}
    </Area>
  );
}

/** `score` and `counted` keep in step with motion. The pictures are already where they end up. */
function Panel({ seat, score, counted }: { seat: Seat; score: Score; counted: Player }) {
  const { view, words, names, over } = useScene();
  const { t } = words;
  const { handlers, dragons, incubator } = at(view.players, seat);
  const { elements } = counted;
  const coming = incubatingPoints(counted);
  const toNext = over ? undefined : pointsToNextHandler(counted);
  const toAct = !over && view.decision?.seat === seat;
  const leads = view.leader === seat;
  const balanceCounts = hasBalanceBonus(view);
  const label = [
    at(names, seat),
    ...(toAct ? [t('table.toAct')] : []),
    ...(leads ? [t('table.leader')] : []),
    wordScore(words, score),
    t('table.dragonCount', { count: dragons.length }),
    ...(balanceCounts ? [wordBalance(words, score.balance)] : []),
    t('table.handlers', { count: handlers.length }),
    ...wordProspects(words, counted),
    t('table.stored', { elements: words.elements(elements) }),
  ].join(', ');

  return (
    <Piece
      spot={spots.player(seat)}
      label={label}
      sheet={{ of: 'player', seat }}
      holds={[...dragons, ...incubator.map(({ dragon }) => dragon)].map(spots.dragon)}
      className={styles.panel}
      style={variables({ owner: seatColor(seat) })}
      data-to-act={toAct || undefined}
    >
      <span className={styles.head}>
        <Emblem seat={seat} size="1.35em" />
        <b className={styles.name} dir="auto">
          {at(names, seat)}
        </b>
        <span className={styles.leader} title={leads ? t('table.leader') : undefined}>
          {leads && <LeaderArt />}
        </span>
        {balanceCounts ? <Balance key={score.balance} balance={score.balance} /> : <span />}
        <b key={`${score.total} points`} className={styles.points} data-total>
          {score.total}
        </b>
      </span>
      <span className={styles.elements}>
        {COLORS.map((color) => (
          <span
            key={color}
            data-spot={spots.stored(seat, color)}
            data-none={elements[color] === 0 || undefined}
          >
            <ElementIcon color={color} hollow={elements[color] === 0} />
            {elements[color] || ''}
          </span>
        ))}
      </span>
      <Rooms seat={seat} className={styles.rooms} />
      <span key={`${score.bonus} ${coming} ${toNext ?? ''}`} className={styles.prospects}>
        {score.bonus > 0 && <span>{t('table.bonus', { bonus: score.bonus })}</span>}
        {coming > 0 && <span>{t('table.coming', { points: coming })}</span>}
        {toNext !== undefined && <span>{t('table.toNext', { count: toNext })}</span>}
      </span>
      <Huddle
        className={styles.hoard}
        title={
          dragons.length > 0
            ? t('table.dragonCount', { count: dragons.length })
            : t('table.noDragons')
        }
        members={dragons.map((id) => ({
          spot: spots.dragon(id),
          picture: (
            <>
              <Hatchling id={id} />
              <small className={styles.worth}>{dragonOf(id).points}</small>
            </>
          ),
        }))}
      />
    </Piece>
  );
}

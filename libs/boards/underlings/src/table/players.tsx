import { at, type Seat } from '@turnstone/engine';
import { Emblem, seatColor } from '@turnstone/ui';
import { COLORS, dragonOf, scoresOf, type Score } from '@turnstone/underlings';
import { EggArt, ElementIcon, LeaderArt, NestArt } from '../art';
import { Balance, wordBalance } from '../cards/balance';
import { Hatchling } from '../cards/hatchling';
import { spotOf, spots } from '../play/spots';
import { Area } from './area';
import { ROOMS } from './dock';
import { Handlers, Huddle } from './huddle';
import { Piece } from './piece';
import styles from './players.module.css';
import { useScene } from './scene';
import { variables } from './variables';

export function Players() {
  const { view, words } = useScene();
  return (
    <Area label={words.t('table.players')} className={styles.players}>
      {scoresOf(view).map((score, seat) => (
        <Panel key={seat} seat={seat} score={score} />
      ))}
    </Area>
  );
}

function Panel({ seat, score }: { seat: Seat; score: Score }) {
  const { view, words, names, over } = useScene();
  const { t } = words;
  const { elements, handlers, dragons, incubator } = at(view.players, seat);
  const toAct = !over && view.decision?.seat === seat;
  const leads = view.leader === seat;
  const label = [
    at(names, seat),
    ...(toAct ? [t('table.toAct')] : []),
    ...(leads ? [t('table.leader')] : []),
    t('points', { count: score.points }),
    t('table.dragonCount', { count: dragons.length }),
    wordBalance(words, score.balance),
    t('table.handlers', { count: handlers.length }),
    t('table.incubating', { count: incubator.length }),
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
        <Balance key={score.balance} balance={score.balance} />
        <b key={`${score.points} points`} className={styles.points}>
          {score.points}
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
      <span className={styles.rooms}>
        {ROOMS.map(([place, Sign]) => (
          <span key={place.at} data-spot={spotOf(seat, place)} title={t(`table.${place.at}`)}>
            <Sign />
            <Handlers place={place} owner={seat} />
          </span>
        ))}
        <span title={t('table.incubator')}>
          <NestArt />
          <Huddle
            members={incubator.map(({ dragon }) => ({
              spot: spots.dragon(dragon),
              picture: (
                <>
                  <EggArt dragon={dragonOf(dragon)} />
                  <Handlers place={{ at: 'incubator', dragon }} className={styles.nurse} />
                </>
              ),
            }))}
          />
        </span>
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

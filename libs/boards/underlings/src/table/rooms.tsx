import { at, type Seat } from '@turnstone/engine';
import { dragonOf } from '@turnstone/underlings';
import { clsx } from 'clsx';
import { BreakRoomArt, EggArt, NestArt, ReadyRoomArt } from '../art';
import { spotOf, spots } from '../play/spots';
import { wordIncubator } from '../words/standing';
import { Handlers, handlersAt, Huddle } from './huddle';
import styles from './rooms.module.css';
import { useScene } from './scene';

export const ROOMS = [
  [{ at: 'ready-room' }, ReadyRoomArt],
  [{ at: 'break-room' }, BreakRoomArt],
] as const;

/** A player's two rooms and their incubator, with who and what is in them. */
export function Rooms({ seat, className }: { seat: Seat; className?: string | undefined }) {
  const { view, words } = useScene();
  const { t } = words;
  const player = at(view.players, seat);
  const named = (label: string) => ({ role: 'img', 'aria-label': label, title: label });

  return (
    <span className={clsx(styles.rooms, className)}>
      {ROOMS.map(([place, Sign]) => (
        <span
          key={place.at}
          data-spot={spotOf(seat, place)}
          {...named(
            `${t(`table.${place.at}`)}, ${t('table.handlers', { count: handlersAt(view, place, seat).length })}`,
          )}
        >
          <Sign />
          <Handlers place={place} owner={seat} />
        </span>
      ))}
      <span {...named(wordIncubator(words, player))}>
        <NestArt />
        <Huddle
          members={player.incubator.map(({ dragon }) => ({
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
  );
}

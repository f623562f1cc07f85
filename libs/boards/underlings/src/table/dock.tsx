import { at, type Seat } from '@turnstone/engine';
import { Button, Emblem } from '@turnstone/ui';
import { COLORS, placingTurnsLeft } from '@turnstone/underlings';
import { BreakRoomArt, ElementIcon, ReadyRoomArt } from '../art';
import { kindOf, spotOf, spots } from '../play/spots';
import { Area } from './area';
import styles from './dock.module.css';
import { Handlers, handlersAt } from './huddle';
import { Piece } from './piece';
import { useScene, type Scene } from './scene';
import { Star, suggestedProps } from './suggestion';

export const ROOMS = [
  [{ at: 'ready-room' }, ReadyRoomArt],
  [{ at: 'break-room' }, BreakRoomArt],
] as const;

/** The viewer's own things, large and always within reach. */
export function Dock({ seat }: { seat: Seat }) {
  const scene = useScene();
  const { view, words, names, play } = scene;
  const { t } = words;
  const hint = hintFor(scene, seat);

  return (
    <Area
      label={t('table.dock')}
      className={styles.dock}
      data-dock
      data-active={play.marks.size > 0 || undefined}
    >
      <p className={styles.hint}>
        <Emblem seat={seat} size="1.9em" />
        {hint ? (
          <span key={hint}>{hint}</span>
        ) : (
          <b key={seat} dir="auto">
            {at(names, seat)}
          </b>
        )}
      </p>
      <Tray seat={seat} />
      <div className={styles.rooms}>
        {ROOMS.map(([place, Sign]) => (
          <Piece
            key={place.at}
            spot={spotOf(seat, place)}
            label={`${t(`table.${place.at}`)}, ${t('table.handlers', { count: handlersAt(view, place, seat).length })}`}
            className={styles.room}
          >
            <Sign />
            <small>{t(`table.${place.at}`)}</small>
            <Handlers place={place} owner={seat} />
          </Piece>
        ))}
        <Decline />
      </div>
    </Area>
  );
}

/** A player's stored elements, each colour in its fixed place. */
export function Tray({ seat }: { seat: Seat }) {
  const { view, words } = useScene();
  const { elements } = at(view.players, seat);
  return (
    <div className={styles.tray}>
      {COLORS.map((color) => (
        <Piece
          key={color}
          spot={spots.stored(seat, color)}
          label={words.t('table.stored', { elements: words.amount(color, elements[color]) })}
          className={styles.element}
          data-none={elements[color] === 0 || undefined}
        >
          <ElementIcon color={color} hollow={elements[color] === 0} />
          <b key={elements[color]}>{elements[color]}</b>
        </Piece>
      ))}
    </div>
  );
}

/** Passes, stops or declines. It keeps its place, and the focus, while none of those is legal. */
export function Decline() {
  const scene = useScene();
  const { view, words, play } = scene;
  const legal = play.marks.has(spots.decline);
  const suggested = suggestedProps(scene, spots.decline);
  const kind = legal || suggested ? view.decision?.kind : undefined;
  const stops = kind === 'place-more' || kind === 'remove-elements';
  const label = words.t(`button.${kind === 'release-egg' ? 'decline' : stops ? 'stop' : 'pass'}`);
  return (
    <Button
      className={styles.decline}
      aria-disabled={!legal}
      data-legal={legal ? 'decline' : undefined}
      onClick={() => play.press(spots.decline)}
      {...suggested}
    >
      <span key={label}>{label}</span>
      <Star />
    </Button>
  );
}

/** What to click next. The page's status line says what is being decided. */
function hintFor({ view, play, words: { t } }: Scene, seat: Seat): string | undefined {
  if (play.marks.size === 0) return undefined;
  const [held] = play.selection.map(kindOf);
  if (held === 'ring') return t('hint.from-ring');
  if (held === 'slot') return t('hint.from-egg');
  if (held === 'break-room') return t('hint.who-rests');
  if (held === 'stored') return t('hint.which-space');
  if (held === 'space') return t('hint.which-element');

  switch (view.decision?.kind) {
    case 'draw':
      return t('hint.draw');
    case 'move': {
      const ready = handlersAt(view, { at: 'ready-room' }, seat).some(({ mayMove }) => mayMove);
      return t(ready ? 'hint.send' : 'hint.move');
    }
    case 'place':
      return t('hint.place', { count: placingTurnsLeft(view, seat) + 1 });
    default:
      return undefined;
  }
}
